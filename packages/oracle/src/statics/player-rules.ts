import {
  type Ability,
  all,
  anyOf,
  aSpell,
  bound,
  type Condition,
  type Continuous,
  cant,
  exists,
  type Filter,
  non,
  opponentsControl,
  type Ref,
} from '@uhrwerk/engine/cards';
import { asCard } from '../costs/licences.ts';
import { keywords } from '../keywords/index.ts';
import { type Context, listOf, map, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { amount, color, counterName, not, noun, number, numeral, times, whose } from '../nouns/index.ts';
import { both } from '../triggers/occurrence.ts';
import { forbidding, limiting, permitting } from './combat.ts';
import { cannotBeActivated, exceptMana, withoutCounters } from './object-rules.ts';
import { allOf, type Trait } from './traits.ts';

/** "Creature spells" as a description of cards that are not on the stack yet. */
const spells: Phrase<Filter> = rule(() => [
  map(noun, (each, context) => (each.nouns.includes('spell') ? asCard(each, context) : context.refuse('which spells'))),
]);

const atMostPerTurn =
  (action: 'cast' | 'draw', most: number, filter?: Filter): Trait =>
  (subject) => {
    const other = filter && all(aSpell, filter);
    const amount = { kind: 'thisTurn', event: { type: action, player: bound('it'), subject: other } } as const;
    return [{ kind: 'forbid', action, subject, other, if: { kind: 'compare', amount, atLeast: most } }];
  };

const deed: Phrase<Trait> = rule<Trait>(() => [
  map(
    oneOf({
      'gain life': 'gainLife',
      'lose the game': 'lose',
      'win the game': 'win',
      'draw cards': 'draw',
      'play lands': 'playLand',
      'get counters': 'getCounters',
      'lose life': 'loseLife',
      'search libraries': 'search',
    }),
    (action) => forbidding(action),
  ),
  phrase`cast ${spells}`.to((filter) => forbidding('cast', all(filter))),
  phrase`block with ${noun}`.to(
    ({ filter }): Trait =>
      (controller) => [cant(all(filter, { controller }), 'block')],
  ),
  phrase`cast ${spells} from ${oneOf({ graveyards: ['graveyard'], 'graveyards or libraries': ['graveyard', 'library'] })}`.to(
    (filter, zones) => forbidding('cast', all(filter, { anyOf: zones.map((castFrom) => ({ castFrom })) })),
  ),
  phrase`cast ${spells} from anywhere other than (your|their) hand[s]`.to((filter) =>
    forbidding('cast', all(filter, non(anyOf({ castFrom: 'hand' }, { zone: 'hand' })))),
  ),
  phrase`cast more than ${numeral} ${spells} each turn`.to((most, filter) => atMostPerTurn('cast', most, filter)),
  phrase`untap more than ${numeral} ${noun} during (your|their) untap step[s]`.to(
    (amount, { filter }): Trait =>
      (subject) => [{ kind: 'limit', action: 'mostUntaps', subject, amount, of: all(filter) }],
  ),
  phrase`get ${counterName} counters`.to((counter) => withoutCounters(counter)),
  phrase`cycle cards`.as((subject: Ref) => [{ ...cannotBeActivated(all({}), { keyword: 'cycling' }), subject }]),
  phrase`activate planeswalkers' loyalty abilities`.as((subject: Ref) => [
    { ...cannotBeActivated(all({ type: 'planeswalker' }), 'loyalty'), subject },
  ]),
  phrase`attack with creatures`.as((controller: Ref) => [cant(all({ controller }), 'attack')]),
  phrase`draw more than ${numeral} card[s] each turn`.to((most) => atMostPerTurn('draw', most)),
  phrase`activate abilities that aren't mana abilities`.as((subject: Ref) => [
    { ...cannotBeActivated(all({}), 'notMana'), subject },
  ]),
  phrase`activate abilities of ${noun} ${exceptMana}`.to(
    ({ filter }, abilities): Trait =>
      (subject) => [{ ...cannotBeActivated(all({ zone: 'battlefield', ...filter }), abilities), subject }],
  ),
]);

const liberty: Phrase<Trait> = rule<Trait>(() => [
  phrase`play an additional land [on each of your turns|on each of their turns|during each of their turns]`.as(
    permitting('playAnotherLand'),
  ),
  phrase`play [up to] ${numeral} additional lands [on each of your turns]`.to((more) =>
    allOf(Array.from({ length: Math.min(more, 20) }, () => permitting('playAnotherLand'))),
  ),
  phrase`activate abilities of ${noun} as though those creatures had haste`.to(
    ({ filter }): Trait =>
      () =>
        permitting('activateAtOnce')(all(filter)),
  ),
  phrase`look at the top card of your library any time`.as(permitting('seeTop', 'you')),
]);

const revealing =
  (action: 'seeTop' | 'seeHand'): Trait =>
  (other) => [{ kind: 'permit', action, subject: 'players', other }];

export const skipped = oneOf({
  'draw step[s]': 'drawStep',
  'upkeep step[s]': 'upkeepStep',
  'untap step[s]': 'untapStep',
  'combat phase[s]': 'combatPhase',
});

/** The keywords that players can have (702.11c, 702.16b, 702.18a). */
export const shielding =
  (ability: Ability, context: Context): Trait =>
  (subject) => {
    if (ability.kind === 'protection') return permitting('protection', all(ability.from))(subject);
    if (ability.keyword === 'shroud') return forbidding('beTargeted')(subject);
    if (ability.keyword !== 'hexproof' || subject !== 'you') return context.refuse('a keyword on a player');
    const from =
      ability.kind === 'static' && ability.effect.kind === 'forbid' ? ability.effect.other : all(opponentsControl);
    return [cant(subject, 'beTargeted', from)];
  };

const THEIR_TURN: Condition = { kind: 'during', of: { kind: 'bound', name: 'it' } };

/** 307.1. */
const castingTime: Phrase<Condition> = rule<Condition>(() => [
  phrase`during their own turns`.as(THEIR_TURN),
  phrase`any time they could cast a sorcery`.as(
    both(
      { ...THEIR_TURN, steps: ['main1', 'main2'] },
      not(exists(all({ zone: 'stack', not: { is: bound('other') } }))),
    ),
  ),
]);

/** One predicate about players. */
export const playerTrait: Phrase<Trait> = rule<Trait>(() => [
  phrase`can't ${listOf(deed, 'or')}`.to(allOf),
  phrase`may ${liberty}`,
  phrase`can cast spells only ${castingTime}`.to(
    (time): Trait =>
      (subject) => [{ kind: 'forbid', action: 'cast', subject, if: not(time) }],
  ),
  phrase`(has|have) no maximum hand size`.as(permitting('keepAnyHand')),
  phrase`(has|have|gain|gains) ${keywords}`.to((abilities, context) =>
    allOf(abilities.map((each) => shielding(each, context))),
  ),
  phrase`(don't|doesn't) lose the game for having 0 or less life`.as(forbidding('loseByLife')),
  phrase`(don't|doesn't) lose unspent ${optional(color)} mana as steps and phases end`.to(
    (mana): Trait =>
      (subject) => [{ kind: 'forbid', action: 'loseMana', subject, mana }],
  ),
  phrase`play[s] with the top card of (your|their) (library|libraries) revealed`.as(revealing('seeTop')),
  phrase`play[s] with (your|their) hand[s] revealed`.as(revealing('seeHand')),
  phrase`skip[s] (your|their) ${skipped}`.to((action) => forbidding(action)),
]);

const handSize: Phrase<Trait> = rule<Trait>(() => [
  map(number, (size) => limiting('handSize', size)),
  phrase`equal to ${amount}`.to((size) => limiting('handSize', size)),
  phrase`${oneOf({ reduced: -1, increased: 1 })} by ${number}`.to((sign, by) =>
    limiting('handSizeBy', times(sign, by)),
  ),
]);

/** Whole clauses about players, whose subject is no player. */
export const playerClause: Phrase<readonly Continuous[]> = rule(() => [
  phrase`${whose} maximum hand size is ${handSize}`.to((player, trait) => trait(player)),
  phrase`${whose} life total can't change`.to((player) => [cant(player, 'gainLife'), cant(player, 'loseLife')]),
  phrase`skip your ${skipped}`.to((action) => forbidding(action)('you')),
  phrase`damage that would reduce your life total to less than ${numeral} reduces it to ${numeral} instead`.to(
    (_, least) => limiting('lifeFloor', least)('you'),
  ),
  phrase`play with your hand revealed`.as(revealing('seeHand')('you')),
  phrase`play with the top card of your library revealed`.as(revealing('seeTop')('you')),
]);
