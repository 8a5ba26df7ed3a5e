import {
  all,
  attacking,
  attacks,
  blocking,
  type Condition,
  dies,
  type EventPattern,
  enters,
  exists,
  is,
  numberOf,
  type Ref,
  tapped,
  untapped,
} from '@uhrwerk/engine/cards';
import { listOf, oneOf, type Phrase, phrase, rule } from '../language/index.ts';
import { aNoun, anyPlayer, comparison, isCard, noun, numeral } from '../nouns/index.ts';
import { keywordVerb } from './keyword-events.ts';
import type { Occurrence } from './occurrence.ts';
import { anyParty, located, mentionAs, objectParty, playerParty } from './parties.ts';
import { of, oncePer, plain, said, type Verb, withAmount, withOther } from './verbs.ts';
import { journey, moveOf, somePlace } from './zone-changes.ts';

const alone = (status: typeof attacking): Condition => ({ kind: 'compare', amount: numberOf(all(status)), equals: 1 });

const zoneChange: Phrase<Verb> = rule<Verb>(() => [
  phrase`enter[s] [the battlefield]`.as(plain(enters)),
  phrase`enter[s] ${oneOf({ tapped, untapped })}`.to((status) =>
    of('move', { to: 'battlefield', if: is('eventSubject', status) }),
  ),
  phrase`enter[s] under ${anyPlayer} 's control`.to((player) => of('move', { to: 'battlefield', player })),
  phrase`enter[s] [the battlefield] under your control`.as(of('move', { to: 'battlefield', player: 'you' })),
  phrase`enter[s] from ${somePlace}`.to(({ zone, owner }) =>
    plain((subject) => moveOf(subject, { from: zone, to: 'battlefield', owner })),
  ),
  phrase`enter[s] from anywhere other than ${somePlace}`.to(({ zone }) =>
    of('move', { to: 'battlefield', except: { from: zone } }),
  ),
  phrase`enter[s] without being played`.as(of('move', { to: 'battlefield', except: { detail: 'play' } })),
  phrase`(is|are) exiled from the battlefield`.as(of('move', { from: 'battlefield', to: 'exile' })),
  phrase`(is|are) sacrificed`.as(of('move', { detail: 'sacrifice' })),
  phrase`(is|are) destroyed`.as(of('destroy')),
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
  phrase`attack[s] ${playerParty} and (isn't|aren't) blocked`.to(({ ref }) =>
    of('unblocked', { if: is('eventSubject', { attacks: ref }) }),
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
  phrase`block[s] ${numeral} or more creatures`.to((atLeast) =>
    oncePer(
      'subject',
      of('block', { if: { kind: 'compare', amount: numberOf({ kind: 'blockedBy', of: 'eventSubject' }), atLeast } }),
    ),
  ),
  phrase`become[s] blocked by ${numeral} or more creatures`.to((atLeast) =>
    of('blocked', { if: { kind: 'compare', amount: numberOf({ kind: 'blockersOf', of: 'eventSubject' }), atLeast } }),
  ),
  phrase`attack[s] a player alone`.as(of('attack', { source: 'players', if: alone(attacking) })),
  phrase`and ${aNoun} attack`.to(({ filter }) =>
    of('attack', { if: exists(all(filter, attacking, { not: { is: 'eventSubject' } })) }),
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

export const soMuchDamage: Phrase<Kind & Pick<EventPattern, 'if'>> = rule(() => [
  damageKind,
  phrase`${comparison} ${damageKind}`.to((wanted, kind) => ({
    ...kind,
    if: { kind: 'compare', amount: 'eventAmount', ...wanted } as const,
  })),
]);

/** Damage from several sources at once is dealt to a recipient once, and a source deals all of its own at once. */
const damage: Phrase<Verb> = rule<Verb>(() => [
  phrase`deal[s] ${comparison} ${damageKind}`.to(
    (wanted, kind): Verb =>
      (source, context) => {
        context.thatMuch = 'eventAmount';
        const condition = { kind: 'compare', amount: 'eventAmount', ...wanted } as const;
        return {
          on: [{ type: 'damage', source: located(source), ...kind }],
          batched: 'source',
          condition,
          role: 'eventSource',
        };
      },
  ),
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
  phrase`(is|are) dealt ${comparison} ${damageKind}`.to(
    (wanted, kind): Verb =>
      (subject, context) => ({
        ...withAmount(oncePer('subject', of('damage', kind)))(subject, context),
        condition: { kind: 'compare', amount: 'eventAmount', ...wanted },
      }),
  ),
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
  phrase`transforms into ${aNoun}`.to(({ filter }) => of('transform', { if: is('eventSubject', filter) })),
  phrase`is cast`.as(of('cast')),
  phrase`(is|are) countered`.as(of('counter')),
]);

const verb: Phrase<Verb> = rule(() => [zoneChange, combat, damage, status, keywordVerb]);

const EITHER_ROLE: Ref = { kind: 'union', of: ['eventSubject', 'eventSource'] };

/** "~ enters or attacks", "a creature you control deals combat damage to a player". */
export const objectEvent: Phrase<Occurrence> = rule<Occurrence>(() => [
  phrase`${objectParty} blocks or becomes blocked by ${objectParty}`.to((subject, other, context) => {
    if (typeof subject.ref !== 'string') context.refuse('a blocker on either side');
    const { nouns, plural } = other;
    const sides: Ref = plural ? { kind: 'union', of: BOTH_SIDES } : EITHER_ROLE;
    context.mention({ kind: 'except', of: sides, but: subject.ref }, { nouns, plural });
    context.mention(subject.ref);
    return { on: [blocks(subject.ref, other.ref), blocks(other.ref, subject.ref)], batched: plural || undefined };
  }),
  phrase`${objectParty} ${listOf(verb, 'or')}`.to(said),
]);

const BOTH_SIDES: readonly Ref[] = [
  { kind: 'bound', name: 'subjects' },
  { kind: 'bound', name: 'sources' },
];
