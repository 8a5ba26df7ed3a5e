import type { Amount, Condition } from '@uhrwerk/engine/cards';
import { all, aSpell, designation, type EventPattern, kicked, MONARCH, type Ref, union } from '@uhrwerk/engine/cards';
import { type Context, listOf, map, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { comparison, counterName, isCard, noun, numeral } from '../nouns/index.ts';
import { attackVerb } from './attacks.ts';
import { damageKind } from './object-events.ts';
import { anyOfThem, both, type Occurrence, type TriggerCondition } from './occurrence.ts';
import type { Party } from './parties.ts';
import { filterOf, located, mentionAs, objectParty, playerParty, whateverItsStatus } from './parties.ts';
import {
  causes,
  does,
  intransitive,
  type PlayerVerb,
  type Transitive,
  withAmount,
  withObject,
} from './player-verbs.ts';
import { period } from './times.ts';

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
  // It is tapped by the time that the ability sees it.
  'tap[s]': (by, subject) => causes('tap')(by, whateverItsStatus(subject)),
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

/** The ability sees the land on the battlefield, so where it was is a part of the event. */
function playing(land: Party): PlayerVerb {
  const { zone: from, ...filter } = filterOf(land);
  return withObject([does('move', { detail: 'play', from })], { ...land, ref: all(filter) });
}

/** 700.14. */
const expends =
  (total: number): PlayerVerb =>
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

const verb: Phrase<PlayerVerb> = rule<PlayerVerb>(() => [
  phrase`${listOf(transitive, 'or')} ${objectParty}`.to((verbs, object, context) =>
    object.nouns?.includes('spell') && isCard(object) ? context.refuse('a spell or a card') : withObject(verbs, object),
  ),
  phrase`lose[s] control of ${objectParty}`.to((object) => withObject([losesControl], object)),
  phrase`next ${verb}`.to(
    (meaning): PlayerVerb =>
      (player, context) => ({ ...meaning(player, context), once: true }),
  ),
  phrase`put[s] ${objectParty} onto the battlefield`.to((object) =>
    withObject([does('move', { to: 'battlefield' })], object),
  ),
  phrase`turn[s] ${objectParty} face up`.to((object) =>
    withObject([causes('keyword', { detail: 'turnFaceUp' })], object),
  ),
  phrase`unlock this door`.as<PlayerVerb>((_, { face }) =>
    does('keyword', { detail: `unlock ${face.name}` })('players', 'self'),
  ),
  phrase`activate[s] ${activation}`.to(
    (parts): PlayerVerb =>
      (player, context) => {
        if (parts.source)
          context.mention('eventSource', { nouns: ['artifact', 'creature', 'permanent', 'planeswalker'] });
        context.mention('eventSubject', { nouns: ['ability'] });
        return does('activate', parts)(player);
      },
  ),
  phrase`put[s] (a|an) ${optional(counterName)} counter on ${objectParty}`.to(
    (detail, object): PlayerVerb =>
      (player, context) => ({
        ...withObject([causes('addCounters', { detail })], object)(player, context),
        perUnit: true,
      }),
  ),
  phrase`choose a creature as your Ring-bearer`.as(intransitive('keyword', { detail: 'tempt', source: all({}) })),
  phrase`expend ${numeral}`.to(expends),
  phrase`${deed}`.to((detail) => intransitive('keyword', { detail })),
  phrase`lose[s] the game`.as<PlayerVerb>((player) => ({
    on: [{ type: 'keyword', detail: 'lose', subject: player === 'host' ? player : undefined }],
  })),
  phrase`become[s] the monarch`.as<PlayerVerb>((player) =>
    does('keyword', { detail: 'emblem' })(player, designation(MONARCH)),
  ),
  phrase`${oneOf({ 'win[s]': 'won', 'lose[s]': 'lost' })} a coin flip`.to((detail) => intransitive('flip', { detail })),
  phrase`roll[s] (a die|one or more dice)`.as(intransitive('roll')),
  phrase`draw[s] a card except the first one (you|they) draw in each of (your|their) draw steps`.as(
    intransitive('draw', { except: FIRST_DRAW }),
  ),
  phrase`(gain|gains) or (lose|loses) life`.as<PlayerVerb>((player, context) =>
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
    (kind, source): PlayerVerb =>
      (player, context) => {
        mentionAs(context, 'eventSource', source);
        return withAmount((subject) => ({ on: [{ type: 'damage', subject, source: located(source), ...kind }] }))(
          player,
          context,
        );
      },
  ),
  phrase`remove[s] (a|an) ${optional(counterName)} counter from ${objectParty}`.to(
    (detail, object): PlayerVerb =>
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
    land.nouns?.join() === 'land' ? playing(land) : context.refuse('playing a card'),
  ),
  phrase`tap[s] ${objectParty} for mana`.to((land) => withObject([does('tappedForMana')], land)),
  phrase`put[s] one or more ${optional(counterName)} counters on ${objectParty}`.to(
    (detail, object): PlayerVerb =>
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
  attackVerb,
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
