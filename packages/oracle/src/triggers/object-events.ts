import {
  all,
  attacking,
  attacks,
  blocking,
  type Condition,
  dies,
  type EventPattern,
  enters,
  is,
  numberOf,
  type Ref,
  tapped,
  untapped,
} from '@uhrwerk/engine/cards';
import { type Context, listOf, map, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { anyPlayer, comparison, counterName, isCard, noun, numeral } from '../nouns/index.ts';
import { anyOfThem, type TriggerCondition } from './occurrence.ts';
import { anyParty, filterOf, located, mentionAs, objectParty, type Party, type Role } from './parties.ts';
import { journey, moveOf, somePlace } from './zone-changes.ts';

/** What a verb says of its subject, which is the event's unless `role` says otherwise. */
type Verb = (subject: Party, context: Context) => TriggerCondition & { readonly role?: Role };

const plain =
  (pattern: (subject: Ref) => EventPattern): Verb =>
  ({ ref, plural }) => ({ on: [pattern(ref)], batched: plural || undefined });

const of = (type: EventPattern['type'], parts?: Omit<EventPattern, 'type'>): Verb =>
  plain((subject) => ({ type, subject, ...parts }));

const keyword = (detail: string): Verb => of('keyword', { detail });

/** The verb has an object, which is this part of the event. */
const withOther =
  (role: Role, other: Party, verb: Verb): Verb =>
  (subject, context) => {
    mentionAs(context, role, other);
    return verb(subject, context);
  };

const withAmount =
  (verb: Verb): Verb =>
  (subject, context) => {
    context.thatMuch = 'eventAmount';
    return verb(subject, context);
  };

const oncePer =
  (part: 'subject' | 'source', verb: Verb): Verb =>
  (subject, context) => ({ ...verb(subject, context), batched: subject.plural || part });

const alone = (status: typeof attacking): Condition => ({ kind: 'compare', amount: numberOf(all(status)), equals: 1 });

const zoneChange: Phrase<Verb> = rule<Verb>(() => [
  phrase`enter[s]`.as(plain(enters)),
  phrase`enter[s] ${oneOf({ tapped, untapped })}`.to((status) =>
    of('move', { to: 'battlefield', if: is('eventSubject', status) }),
  ),
  phrase`enter[s] under ${anyPlayer} 's control`.to((player) => of('move', { to: 'battlefield', player })),
  phrase`enter[s] under your control`.as(of('move', { to: 'battlefield', player: 'you' })),
  phrase`enter[s] from ${somePlace}`.to(({ zone, owner }) =>
    plain((subject) => moveOf(subject, { from: zone, to: 'battlefield', owner })),
  ),
  phrase`die[s]`.as(plain(dies)),
  phrase`leave[s] ${somePlace}`.to(
    ({ zone, owner }): Verb =>
      (subject, context) => ({
        ...plain((ref) => moveOf(ref, { from: zone, owner }))(subject, context),
        zone: subject.ref === 'self' && zone !== 'battlefield' ? zone : undefined,
      }),
  ),
  phrase`leave[s] the battlefield without dying`.as(of('move', { from: 'battlefield', except: { to: 'graveyard' } })),
  phrase`(is|are) (put|returned) ${journey}`.to(
    (way): Verb =>
      (subject, context) => {
        const { owner, ...path } = way(!isCard(subject));
        if (owner && owner !== 'you') context.mention({ kind: 'owner', of: 'eventSubject' }, { sort: 'player' });
        // 113.6k: an ability that sees its card arrive from anywhere works where it arrives.
        if (subject.ref === 'self' && path.from !== 'battlefield') return { on: [moveOf('self', path)], zone: path.to };
        return plain((ref) => moveOf(ref, { ...path, owner }))(subject, context);
      },
  ),
  phrase`(is|are) milled`.as(of('move', { detail: 'mill' })),
]);

const blocks = (blocker: Ref, attacker: Ref): EventPattern => ({ type: 'block', subject: blocker, source: attacker });

const combat: Phrase<Verb> = rule<Verb>(() => [
  phrase`attack[s]`.as(plain(attacks)),
  phrase`attack[s] alone`.as(of('attack', { if: alone(attacking) })),
  phrase`attack[s] ${anyParty}`.to(
    (target): Verb =>
      ({ ref, plural }, context) => {
        mentionAs(context, target.sort === 'player' ? 'eventPlayer' : 'eventSource', target);
        const isEach = plural && (target.ref === 'players' || target.ref === 'opponents') && !target.plural;
        return {
          on: [{ type: 'attack', subject: ref, source: target.ref }],
          batched: isEach ? 'player' : plural || undefined,
        };
      },
  ),
  phrase`and at least ${numeral} [other] ${noun} attack`.to(
    (others, { filter }): Verb =>
      ({ ref }) => {
        const amount = numberOf(all(filter, attacking, { not: { is: ref } }));
        return { on: [{ ...attacks(ref), if: { kind: 'compare', amount, atLeast: others } }] };
      },
  ),
  phrase`attack[s] and (isn't|aren't) blocked`.as(of('unblocked')),
  phrase`block[s]`.as(oncePer('subject', of('block'))),
  phrase`block[s] alone`.as(oncePer('subject', of('block', { if: alone(blocking) }))),
  phrase`block[s] ${objectParty}`.to(
    (other): Verb =>
      (subject, context) => {
        mentionAs(context, 'eventSource', other);
        return {
          on: [blocks(subject.ref, other.ref)],
          batched: subject.plural || (other.plural ? 'subject' : undefined),
        };
      },
  ),
  phrase`become[s] blocked`.as(of('blocked')),
  phrase`become[s] blocked by ${objectParty}`.to(
    (other): Verb =>
      (subject, context) => {
        mentionAs(context, 'eventSubject', other);
        const batched = subject.plural || (other.plural ? 'source' : undefined);
        return { on: [blocks(other.ref, subject.ref)], batched, role: 'eventSource' };
      },
  ),
]);

type Kind = Pick<EventPattern, 'detail' | 'except'>;

export const damageKind: Phrase<Kind> = oneOf<Kind>({
  damage: {},
  'combat damage': { detail: 'combat' },
  'noncombat damage': { except: { detail: 'combat' } },
});

const soMuchDamage: Phrase<Kind & Pick<EventPattern, 'if'>> = rule(() => [
  damageKind,
  phrase`${comparison} ${damageKind}`.to((wanted, kind) => ({
    ...kind,
    if: { kind: 'compare', amount: 'eventAmount', ...wanted } as const,
  })),
]);

/** Damage from several sources at once is dealt to a recipient once, and a source deals all of its own at once. */
const damage: Phrase<Verb> = rule<Verb>(() => [
  phrase`deal[s] ${damageKind}`.to((kind) =>
    withAmount(
      oncePer('source', (source) => ({
        on: [{ type: 'damage', source: located(source), ...kind }],
        role: 'eventSource',
      })),
    ),
  ),
  phrase`deal[s] ${soMuchDamage} to ${anyParty}`.to((kind, to) =>
    withAmount(
      withOther('eventSubject', to, (source) => ({
        on: [{ type: 'damage', subject: to.ref, source: located(source), ...kind }],
        batched: source.plural ? to.plural || 'subject' : to.plural ? 'source' : undefined,
        role: 'eventSource',
      })),
    ),
  ),
  phrase`(is|are) dealt ${damageKind}`.to((kind) => withAmount(oncePer('subject', of('damage', kind)))),
  phrase`(is|are) dealt ${damageKind} by ${objectParty}`.to((kind, source) =>
    withAmount(withOther('eventSource', source, of('damage', { ...kind, source: located(source) }))),
  ),
]);

const status: Phrase<Verb> = rule<Verb>(() => [
  phrase`become[s] tapped`.as(of('tap')),
  phrase`become[s] untapped`.as(of('untap')),
  phrase`is tapped for mana`.as(of('tappedForMana')),
  phrase`transform[s]`.as(of('transform')),
  // Only the face that it now has is there to see it.
  phrase`transforms into ~`.as(of('transform')),
  phrase`become[s] the target of ${objectParty}`.to((source) =>
    withOther('eventSource', source, (subject) => ({
      on: [{ type: 'target', subject: located(subject), source: source.ref }],
      batched: subject.plural ? 'source' : undefined,
    })),
  ),
  phrase`become[s] attached to ${objectParty}`.to((host) =>
    withOther('eventSource', host, of('attach', { source: host.ref })),
  ),
  phrase`(is|are) turned face up`.as(keyword('turnFaceUp')),
]);

const verb: Phrase<Verb> = rule(() => [zoneChange, combat, damage, status]);

/** The subject comes last, so that "it" finds it, but leaves "that creature" to another creature. */
function said(subject: Party, verbs: readonly Verb[], context: Context): TriggerCondition {
  const before = context.mentions.length;
  const each = verbs.map((one) => one(subject, context));
  const roles = new Set(each.map(({ role = 'eventSubject' }) => role));
  const taken = context.mentions.slice(before).flatMap(({ nouns = [] }) => nouns);
  const nouns = subject.nouns?.filter((name) => !taken.includes(name));
  const [role = 'eventSubject'] = roles;
  if (roles.size === 1) mentionAs(context, role, { ...subject, nouns });
  else if (typeof subject.ref === 'string') context.mention(subject.ref, { nouns });
  if (subject.plural) context.thatMuch ??= 'eventAmount';
  const [only, another] = each.map(({ role, ...trigger }) => trigger);
  return (only && !another ? only : anyOfThem(each)) ?? context.refuse('events that do not go together');
}

const EITHER_ROLE: Ref = { kind: 'union', of: ['eventSubject', 'eventSource'] };

/** "~ enters or attacks", "a creature you control deals combat damage to a player". */
export const objectEvent: Phrase<TriggerCondition> = rule<TriggerCondition>(() => [
  phrase`${objectParty} blocks or becomes blocked by ${objectParty}`.to((subject, other, context) => {
    if (typeof subject.ref !== 'string') context.refuse('a blocker on either side');
    const { nouns, plural } = other;
    const sides: Ref = plural ? { kind: 'union', of: BOTH_SIDES } : EITHER_ROLE;
    context.mention({ kind: 'except', of: sides, but: subject.ref }, { nouns, plural });
    context.mention(subject.ref);
    return { on: [blocks(subject.ref, other.ref), blocks(other.ref, subject.ref)], batched: plural || undefined };
  }),
  phrase`${objectParty} ${listOf(verb, 'or')}`.to(said),
  phrase`one or more ${optional(counterName)} counters are put on ${objectParty}`.to((detail, subject, context) =>
    said(subject, [withAmount(of('addCounters', { detail }))], context),
  ),
  phrase`the last ${counterName} counter is removed from ${objectParty}`.to((detail, subject, context) =>
    said(subject, [of('removeCounters', { detail, if: is('eventSubject', { not: { counter: detail } }) })], context),
  ),
  phrase`${objectParty} counters ${objectParty}`.to((source, spell, context) => {
    mentionAs(context, 'eventSubject', spell);
    const by = filterOf(source).controller ?? context.refuse('countered by whom');
    return { on: [{ type: 'counter', subject: spell.ref, by }] };
  }),
  map(phrase`${objectParty} causes you to discard ~`, (source, context) => {
    const by = filterOf(source).controller ?? context.refuse('caused by whom');
    context.mention('eventSource', { nouns: source.nouns });
    context.mention({ kind: 'controller', of: 'eventSource' }, { sort: 'player' });
    context.mention('self');
    return { on: [{ type: 'move', subject: 'self', detail: 'discard', by }], zone: 'hand' };
  }),
]);

const BOTH_SIDES: readonly Ref[] = [
  { kind: 'bound', name: 'subjects' },
  { kind: 'bound', name: 'sources' },
];
