import type { Amount, Condition } from '@uhrwerk/engine/cards';
import {
  all,
  aSpell,
  attacking,
  designation,
  type EventPattern,
  kicked,
  MONARCH,
  numberOf,
  type Ref,
  union,
} from '@uhrwerk/engine/cards';
import { type Context, contains, listOf, map, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { comparison, counterName, fitting, noun, numeral } from '../nouns/index.ts';
import { damageKind } from './object-events.ts';
import { anyOfThem, both, type Occurrence, type TriggerCondition } from './occurrence.ts';
import { anyParty, located, mentionAs, objectParty, type Party, playerParty } from './parties.ts';
import { period } from './times.ts';

/** What a verb says of the player who is its subject. */
type Verb = (player: Ref, context: Context) => Occurrence;

/** The same for a verb that still lacks its object. */
type Transitive = (player: Ref, subject: Ref) => TriggerCondition;

const does =
  (type: EventPattern['type'], parts?: Omit<EventPattern, 'type'>) =>
  (player: Ref, subject?: Ref): TriggerCondition => ({ on: [{ type, subject, player, ...parts }] });

const causes =
  (type: EventPattern['type'], parts?: Omit<EventPattern, 'type'>): Transitive =>
  (by, subject) => ({ on: [{ type, subject, by, ...parts }] });

/** 113.6k: the ability of a card that this happens to works where the card then is. */
const ofItselfIn =
  (zone: TriggerCondition['zone'], verb: Transitive): Transitive =>
  (player, subject) =>
    subject === 'self'
      ? { on: verb(player, subject).on.map((each) => ({ ...each, player: undefined })), zone }
      : verb(player, subject);

const transitive: Phrase<Transitive> = oneOf<Transitive>({
  'cast[s]': ofItselfIn('stack', does('cast')),
  '(copy|copies)': does('copy'),
  'discard[s]': ofItselfIn('hand', does('move', { detail: 'discard' })),
  'cycle[s]': ofItselfIn('hand', does('keyword', { detail: 'cycling' })),
  // 702.29d
  '(cycle or discard|cycles or discards)': ofItselfIn('hand', does('move', { detail: 'discard' })),
  'fully unlock[s]': causes('keyword', { detail: 'fullyUnlock' }),
  'foretell[s]': causes('keyword', { detail: 'foretold' }),
  'tap[s]': causes('tap'),
  'untap[s]': causes('untap'),
  'sacrifice[s]': does('move', { detail: 'sacrifice' }),
  'mill[s]': does('move', { detail: 'mill' }),
  'create[s]': does('move', { detail: 'create' }),
  'exert[s]': causes('keyword', { detail: 'exert' }),
});

export const ordinal: Phrase<number> = oneOf({ first: 1, second: 2, third: 3, fourth: 4, fifth: 5 });

const eachTurn: Phrase<EventPattern['if']> = oneOf<EventPattern['if']>({
  '(each turn|in a turn)': undefined,
  "during (each opponent's|an opponent's) turn": { kind: 'during', of: 'opponents' },
  'during (each of your turns|each of their turns|your turn|their turn)': { kind: 'during', of: 'eventPlayer' },
});

const withObject =
  (verbs: readonly Transitive[], object: Party): Verb =>
  (player, context) => {
    mentionAs(context, 'eventSubject', object);
    if (object.plural) context.thatMuch = 'eventAmount';
    const trigger = anyOfThem(verbs.map((verb) => verb(player, object.ref)));
    // 107.3e
    if (contains(object.ref, 'X')) context.x = { kind: 'xOf', of: 'eventSubject' };
    if (trigger.on.some(({ detail }) => detail === 'cycling')) context.x ??= 'eventAmount';
    return object.plural ? { ...trigger, batched: 'player' } : trigger;
  };

const withAmount =
  (verb: (player: Ref) => TriggerCondition, batched?: 'player'): Verb =>
  (player, context) => {
    context.thatMuch = 'eventAmount';
    return { ...verb(player), batched };
  };

const intransitive =
  (type: EventPattern['type'], parts?: Omit<EventPattern, 'type'>): Verb =>
  (player) =>
    does(type, parts)(player);

const attack = (by: Ref, parts?: Omit<EventPattern, 'type'>): TriggerCondition => ({
  on: [{ type: 'attack', by, ...parts }],
  batched: true,
});

/** 700.13. */
const crime = (by: Ref, context: Context): TriggerCondition => {
  if (by !== 'you') context.refuse("another player's crime");
  const theirs = all({
    anyOf: [{ zone: 'battlefield' }, { zone: 'stack' }, { zone: 'graveyard' }],
    controller: 'opponents',
  });
  return { on: [{ type: 'target', subject: union('opponents', theirs), by }], batched: 'source' };
};

/** A permanent that leaves the battlefield is lost too. */
const losesControl: Transitive = (player, subject) => ({
  on: [
    { type: 'keyword', detail: 'changeControl', subject, player: subject === 'self' ? undefined : player },
    { type: 'move', from: 'battlefield', subject, player },
  ],
});

/** 700.14. */
const expends =
  (total: number): Verb =>
  (player) => {
    const spells: Ref = { kind: 'involved', event: { type: 'cast', player: 'eventPlayer' }, part: 'subject' };
    const spentOn = (of: Ref): Amount => ({ kind: 'spent', mana: 'all', of });
    const conditions: Condition[] = [
      { kind: 'compare', amount: spentOn(spells), atLeast: total },
      { kind: 'compare', amount: spentOn({ kind: 'except', of: spells, but: 'eventSubject' }), atMost: total - 1 },
    ];
    return does('cast', { if: { kind: 'and', conditions } })(player);
  };

export const FIRST_DRAW: EventPattern['except'] = {
  firstInStep: true,
  if: { kind: 'during', of: 'eventPlayer', steps: ['draw'] },
};

const deed = oneOf({
  'complete[s] a dungeon': 'completeDungeon',
  'investigate[s]': 'investigate',
  'clash[es]': 'clash',
  'manifest[s] dread': 'manifestDread',
  'earthbend[s]': 'earthbend',
  'collect[s] evidence': 'collectEvidence',
  'proliferate[s]': 'proliferate',
  'forage[s]': 'forage',
  'discover[s]': 'discover',
  '(search|searches) (your|their) library': 'search',
});

const abilitySort = oneOf({
  '(an ability|an activated ability)': undefined,
  'a loyalty ability': 'loyalty',
  'an exhaust ability': 'exhaust',
  'a boast ability': 'boast',
  'a ninjutsu ability': 'ninjutsu',
});

const activation: Phrase<Omit<EventPattern, 'type'>> = rule(() => [
  phrase`${abilitySort} ${optional(phrase`of ${objectParty}`)} ${optional(phrase`that isn't a mana ability`.as({ detail: 'mana' }))}`.to(
    (detail, source, except) => ({ detail, source: source && located(source), except }),
  ),
]);

const verb: Phrase<Verb> = rule<Verb>(() => [
  phrase`${listOf(transitive, 'or')} ${objectParty}`.to(withObject),
  phrase`lose[s] control of ${objectParty}`.to((object) => withObject([losesControl], object)),
  phrase`next ${verb}`.to(
    (meaning): Verb =>
      (player, context) => ({ ...meaning(player, context), once: true }),
  ),
  phrase`put[s] ${objectParty} onto the battlefield`.to((object) =>
    withObject([does('move', { to: 'battlefield' })], object),
  ),
  phrase`turn[s] ${objectParty} face up`.to((object) =>
    withObject([causes('keyword', { detail: 'turnFaceUp' })], object),
  ),
  phrase`unlock this door`.as<Verb>((_, { face }) =>
    does('keyword', { detail: `unlock ${face.name}` })('players', 'self'),
  ),
  phrase`activate[s] ${activation}`.to(
    (parts): Verb =>
      (player, context) => {
        if (parts.source)
          context.mention('eventSource', { nouns: ['artifact', 'creature', 'permanent', 'planeswalker'] });
        context.mention('eventSubject', { nouns: ['ability'] });
        return does('activate', parts)(player);
      },
  ),
  phrase`put[s] (a|an) ${optional(counterName)} counter on ${objectParty}`.to(
    (detail, object): Verb =>
      (player, context) => ({
        ...withObject([causes('addCounters', { detail })], object)(player, context),
        perUnit: true,
      }),
  ),
  phrase`choose a creature as your Ring-bearer`.as(intransitive('keyword', { detail: 'tempt', source: all({}) })),
  phrase`expend ${numeral}`.to(expends),
  phrase`${deed}`.to((detail) => intransitive('keyword', { detail })),
  phrase`lose[s] the game`.as<Verb>((player) => ({
    on: [{ type: 'keyword', detail: 'lose', subject: player === 'host' ? player : undefined }],
  })),
  phrase`become[s] the monarch`.as<Verb>((player) =>
    does('keyword', { detail: 'emblem' })(player, designation(MONARCH)),
  ),
  phrase`${oneOf({ 'win[s]': 'won', 'lose[s]': 'lost' })} a coin flip`.to((detail) => intransitive('flip', { detail })),
  phrase`roll[s] (a die|one or more dice)`.as(intransitive('roll')),
  phrase`draw[s] a card except the first one (you|they) draw in each of (your|their) draw steps`.as(
    intransitive('draw', { except: FIRST_DRAW }),
  ),
  phrase`(gain|gains) or (lose|loses) life`.as<Verb>((player, context) =>
    anyOfThem([withAmount(does('gainLife'))(player, context), withAmount(does('loseLife'), 'player')(player, context)]),
  ),
  phrase`cast[s] (your|their) ${ordinal} ${noun} ${eachTurn}`.to((nth, spell, when) =>
    withObject([does('cast', { nth, if: when })], { ref: all(aSpell, spell.filter), nouns: spell.nouns }),
  ),
  phrase`cast[s] a spell ${optional(period)} other than (your|their) first spell (each|that) turn`.to((time) =>
    withObject(
      [
        does('cast', {
          if: both(time, {
            kind: 'compare',
            amount: { kind: 'thisTurn', event: { type: 'cast', player: 'eventPlayer' } },
            atLeast: 2,
          }),
        }),
      ],
      { ref: all(aSpell), nouns: ['spell'] },
    ),
  ),
  phrase`(is|are) dealt ${damageKind} by ${objectParty}`.to(
    (kind, source): Verb =>
      (player, context) => {
        mentionAs(context, 'eventSource', source);
        return withAmount((subject) => ({ on: [{ type: 'damage', subject, source: located(source), ...kind }] }))(
          player,
          context,
        );
      },
  ),
  phrase`remove[s] (a|an) ${optional(counterName)} counter from ${objectParty}`.to(
    (detail, object): Verb =>
      (player, context) => ({
        ...withObject([causes('removeCounters', { detail })], object)(player, context),
        perUnit: true,
      }),
  ),
  phrase`roll[s] a ${comparison}`.to((wanted) =>
    intransitive('roll', { if: { kind: 'compare', amount: 'eventAmount', ...wanted } }),
  ),
  phrase`kick[s] a spell`.to(() => withObject([does('cast')], { ref: all(aSpell, kicked), nouns: ['spell'] })),
  phrase`play[s] ${objectParty}`.to((land, context) =>
    land.nouns?.join() === 'land'
      ? withObject([does('move', { detail: 'play' })], land)
      : context.refuse('playing a card'),
  ),
  phrase`tap[s] ${objectParty} for mana`.to((land) => withObject([does('tappedForMana')], land)),
  phrase`put[s] one or more ${optional(counterName)} counters on ${objectParty}`.to(
    (detail, object): Verb =>
      (player, context) => {
        const trigger = withObject([causes('addCounters', { detail })], object)(player, context);
        context.thatMuch = 'eventAmount';
        return trigger;
      },
  ),
  phrase`draw[s] a card`.as(intransitive('draw')),
  phrase`draw[s] (your|their) ${ordinal} card ${eachTurn}`.to((nth, when) => intransitive('draw', { nth, if: when })),
  phrase`gain[s] life`.as(withAmount(does('gainLife'))),
  phrase`lose[s] life`.as(withAmount(does('loseLife'), 'player')),
  phrase`pay[s] life`.as(withAmount(does('loseLife', { detail: 'paid' }))),
  phrase`get[s] one or more {E}`.as(withAmount(does('addCounters', { detail: 'energy' }))),
  phrase`(is|are) dealt ${damageKind}`.to((kind) =>
    withAmount((subject) => ({ on: [{ type: 'damage', subject, ...kind }] }), 'player'),
  ),
  phrase`(scry|scries)`.as(intransitive('scry')),
  phrase`surveil[s]`.as(intransitive('surveil')),
  phrase`shuffle[s] (your|their) library`.as(intransitive('shuffle')),
  phrase`commit[s] a crime`.as(crime),
  phrase`is attacked`.as((source: Ref) => attack('players', { source })),
  phrase`attack[s]`.as((player: Ref) => attack(player)),
  phrase`attack[s] ${anyParty}`.to(
    (target): Verb =>
      (player, context) => {
        if (target.sort === 'player') mentionAs(context, 'eventPlayer', target);
        return { ...attack(player, { source: target.ref }), batched: target.plural || 'source' };
      },
  ),
  phrase`attack[s] ${optional(playerParty)} with ${objectParty}`.to(
    (target, attackers): Verb =>
      (player, context) => {
        if (!attackers.plural && !target) context.refuse('attacks with what');
        if (target) mentionAs(context, 'eventPlayer', target);
        mentionAs(context, 'eventSubject', attackers);
        context.thatMuch = 'eventAmount';
        const trigger = attack(player, { subject: attackers.ref, source: target?.ref });
        return { ...trigger, batched: target && !target.plural ? 'player' : true };
      },
  ),
  phrase`attack[s] with ${noun} with total power ${comparison}`.to(
    ({ filter }, wanted): Verb =>
      (player) =>
        attack(player, { if: { kind: 'compare', amount: { kind: 'power', of: all(filter, attacking) }, ...wanted } }),
  ),
  phrase`attack[s] you with ${comparison} ${noun}`.to(
    (wanted, each): Verb =>
      (player) => ({
        ...attack(player, { subject: fitting(each), source: 'you' }),
        condition: { kind: 'compare', amount: 'eventAmount', ...wanted },
      }),
  ),
  phrase`attack[s] with ${comparison} ${noun}`.to(
    (wanted, each): Verb =>
      (player, context) => {
        mentionAs(context, 'eventSubject', { ref: fitting(each), nouns: each.nouns, plural: true });
        context.thatMuch = 'eventAmount';
        const amount = numberOf(all(each.filter, attacking));
        return attack(player, { subject: fitting(each), if: { kind: 'compare', amount, ...wanted } });
      },
  ),
]);

const isOnlyBy = ({ on }: TriggerCondition): boolean => on.some(({ by, player }) => by && !player);

/** "You cast or copy an instant spell", "an opponent draws their second card each turn". */
export const playerEvent: Phrase<Occurrence> = rule<Occurrence>(() => [
  phrase`${playerParty} ${listOf(verb, 'or')}`.to((who, verbs, context) => {
    const earlier = context.mentions;
    const each = verbs.map((one) => one(who.ref, context));
    const trigger = anyOfThem(each);
    if (who.ref === 'you') return trigger;
    // An attack's player is the one who is attacked.
    const attacks = trigger.on.every(({ type, by }) => type === 'attack' && by === who.ref);
    const doer = attacks ? 'activePlayer' : isOnlyBy(trigger) ? undefined : 'eventPlayer';
    if (doer && !who.plural)
      context.mentions = context.mentions.toSpliced(earlier.length, 0, { ref: doer, sort: 'player' });
    return who.plural ? { ...trigger, batched: true } : trigger;
  }),
  map(phrase`you're dealt ${damageKind}`, (kind, context) =>
    withAmount((subject) => ({ on: [{ type: 'damage', subject, ...kind }] }), 'player')('you', context),
  ),
]);
