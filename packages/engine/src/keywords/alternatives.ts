import type { Ability, ActivatedAbility, AlternativeCost } from '../cards/abilities.ts';
import type { Cost } from '../cards/costs.ts';
import type { Effect } from '../cards/effects.ts';
import type { EventPattern, Filter } from '../cards/selectors.ts';
import type { ManaSymbols } from '../cards/terms.ts';
import {
  activated,
  all,
  always,
  anyOf,
  asLongAs,
  attacking,
  beginningOf,
  bound,
  creature,
  described,
  dies,
  draw,
  enters,
  entersTapped,
  entersWith,
  has,
  is,
  land,
  modify,
  non,
  putTapped,
  returnToHand,
  spell,
  subtype,
  tapped,
  target,
  theTarget,
  until,
  wasPaid,
  when,
  youControl,
} from '../cards/words/index.ts';
import { colorsOfMana } from '../mana/symbols.ts';
import {
  alternative,
  atNext,
  both,
  type Costs,
  grow,
  hitsAPlayer,
  named,
  removeOne,
  sacrifice,
  thisTurn,
  triggeredIf,
} from './parts.ts';
import { haste } from './rules-keywords.ts';

/** 702.74a */
export const evoke = (...cost: Costs): readonly Ability[] => [
  alternative('evoke', cost),
  triggeredIf('evoke', enters('self'), wasPaid('evoke'), sacrifice('self')),
];

/** 702.109a */
export const dash = (...cost: Costs): readonly Ability[] => [
  alternative('dash', cost, { onEntering: [atNext('end', returnToHand('self'))] }),
  named('dash', asLongAs(wasPaid('dash'), modify('self', has(haste)))),
];

/** 702.152a */
export const blitz = (...cost: Costs): readonly Ability[] => [
  alternative('blitz', cost, { onEntering: [atNext('end', sacrifice('self'))] }),
  named('blitz', asLongAs(wasPaid('blitz'), modify('self', has(haste, when(dies('self'), draw(1)))))),
];

/** 702.119a, 702.119b */
export const emerge = (from: Filter, ...cost: Costs): AlternativeCost =>
  alternative('emerge', [
    ...cost,
    { kind: 'objects', action: 'sacrifice', filter: from, count: 1, reduces: { by: 'manaValue' } },
  ]);

const ifThisTurn =
  (keyword: string, event: EventPattern) =>
  (...cost: Costs): AlternativeCost =>
    alternative(keyword, cost, { condition: thisTurn(event) });

/** 702.117a */
export const surge = ifThisTurn('surge', { type: 'cast', player: 'you' });

/** 702.137a */
export const spectacle = ifThisTurn('spectacle', { type: 'loseLife', player: 'opponents' });

const hitBy = (source: Filter): EventPattern => ({ ...hitsAPlayer, source: all(source), by: 'you' });

/** 702.76a. `types` are the spell's creature types. */
export const prowl = (types: Filter, ...cost: Costs): AlternativeCost => ifThisTurn('prowl', hitBy(types))(...cost);

/** 702.173a */
export const freerunning = ifThisTurn('freerunning', hitBy(anyOf(subtype('Assassin'), { commander: true })));

const returning = (...filters: readonly Filter[]): Cost => ({
  kind: 'objects',
  action: 'return',
  filter: described(...filters),
  count: 1,
});

/** 702.188a */
export const webSlinging = (...cost: Costs): AlternativeCost =>
  alternative('web-slinging', [...cost, returning(tapped, creature)]);

const unblockedAttacker = returning(attacking, non({ status: 'blocked' }));
const takesItsPlace: Effect = { kind: 'joinAttack', what: 'self', among: bound('attacked') };

/** 702.49a. A creature is unblocked only once blockers are declared (509.1h). */
export const ninjutsu = (...cost: Costs): ActivatedAbility => ({
  ...activated([...cost, unblockedAttacker], putTapped('self'), takesItsPlace),
  keyword: 'ninjutsu',
  zone: 'hand',
  condition: { kind: 'during', steps: ['blockers', 'firstStrike', 'damage', 'endCombat'] },
});

/** 702.190 */
export const sneak = (...cost: Costs): readonly Ability[] => [
  alternative('sneak', [...cost, unblockedAttacker], {
    timing: 'instant',
    condition: { kind: 'during', of: 'you', steps: ['blockers'] },
    onEntering: [takesItsPlace],
  }),
  named('sneak', always({ ...entersTapped, condition: wasPaid('sneak') })),
];

/** 702.160a, 718.3b */
export const prototype = (manaCost: ManaSymbols, power: number, toughness: number): AlternativeCost =>
  alternative('prototype', [], {
    plusManaCost: true,
    values: { manaCost, colors: colorsOfMana(manaCost), power, toughness },
  });

/** 702.162a */
export const moreThanMeetsTheEye = (...cost: Costs): AlternativeCost =>
  alternative('more than meets the eye', cost, { transformed: true });

/** 702.113a */
export const awaken = (count: number, ...cost: Costs): readonly Ability[] => [
  alternative('awaken', cost),
  {
    ...spell(
      target(all(land, youControl)),
      grow(count, theTarget),
      until(
        'forever',
        modify(
          theTarget,
          { kind: 'addTypes', types: ['creature'], subtypes: ['Elemental'] },
          { kind: 'setSize', power: 0, toughness: 0 },
          has(haste),
        ),
      ),
    ),
    keyword: 'awaken',
    condition: wasPaid('awaken'),
  },
];

/** 702.96a, 702.148a. The text that it is cast with for this cost is a spell ability of its own. */
export const withOtherText = (keyword: 'overload' | 'cleave', ...cost: Costs): AlternativeCost =>
  alternative(keyword, cost);

const isImpending = both(wasPaid('impending'), is('self', { counter: 'time' }));

/** 702.176a */
export const impending = (count: number, ...cost: Costs): readonly Ability[] => [
  alternative('impending', cost),
  named('impending', always({ ...entersWith(count, 'time'), condition: wasPaid('impending') })),
  named('impending', asLongAs(isImpending, modify('self', { kind: 'removeTypes', types: ['creature'] }))),
  triggeredIf('impending', beginningOf('end', 'you'), isImpending, removeOne('time')),
];

/** 702.140a */
export const mutate = (...cost: Costs): readonly Ability[] => [
  alternative('mutate', cost),
  {
    ...spell(target(all(creature, non(subtype('Human')), { owner: { kind: 'owner', of: 'self' } }))),
    keyword: 'mutate',
    condition: wasPaid('mutate'),
  },
];
