import type { Ability, StaticAbility, TriggeredAbility } from '../cards/abilities.ts';
import type { CostChange } from '../cards/continuous.ts';
import type { Effect } from '../cards/effects.ts';
import type { Amount, Comparison, Filter } from '../cards/selectors.ts';
import {
  all,
  always,
  among,
  another,
  anyOf,
  bound,
  cant,
  casts,
  costs,
  creature,
  described,
  gainLife,
  is,
  itself,
  land,
  loseLife,
  may,
  non,
  numberOf,
  onlyIf,
  sacrificing,
  spell,
  type Text,
  until,
  wasPaid,
  when,
  withManaValue,
  withPower,
  youControl,
} from '../cards/words/index.ts';
import {
  additional,
  type Costs,
  grow,
  named,
  oneLessThan,
  pump,
  timesPaid,
  triggered,
  triggeredIf,
  workingIn,
  yourUpkeep,
} from './parts.ts';

const onCasting = (keyword: string, ...text: Text): TriggeredAbility =>
  workingIn('stack', triggered(keyword, { type: 'cast', subject: 'self' }, ...text));

const copies = (count: Amount): Effect => ({ kind: 'copy', what: 'self', count, newTargets: true });

/** 702.40a */
export const storm = onCasting('storm', copies({ kind: 'storm' }));

/** 702.69a */
export const gravestorm = onCasting(
  'gravestorm',
  copies({ kind: 'thisTurn', event: { type: 'move', from: 'battlefield', to: 'graveyard' } }),
);

const copiedFor = (keyword: string, cost: Costs, optional?: 'repeatedly'): readonly Ability[] => [
  additional(keyword, cost, optional),
  { ...onCasting(keyword, copies(timesPaid(keyword))), condition: wasPaid(keyword) },
];

/** 702.56a */
export const replicate = (...cost: Costs): readonly Ability[] => copiedFor('replicate', cost, 'repeatedly');

/** 702.78a */
export const conspire = copiedFor('conspire', [
  { kind: 'objects', action: 'tap', filter: described(creature, { sharesColorWith: 'self' }), count: 2 },
]);

/** 702.153a */
export const casualty = (least: number): readonly Ability[] =>
  copiedFor('casualty', [sacrificing(described(creature, withPower({ atLeast: least })))]);

const cheaper = withManaValue({ atMost: oneLessThan({ kind: 'manaValue', of: 'self' }) });

/** 702.85a */
export const cascade = onCasting(
  'cascade',
  { kind: 'exileUntil', filter: described(non(land), cheaper), as: 'exiled', found: 'found' },
  { kind: 'cast', among: bound('found'), free: true, spell: cheaper },
  { kind: 'move', what: bound('exiled'), to: 'library', bottom: true, random: true },
);

/** 702.61a */
export const splitSecond: readonly Ability[] = [
  cant('players', 'cast', all(another)),
  { kind: 'forbid', action: 'activate', subject: 'players', abilities: 'notMana' } as const,
].map((effect) => workingIn('stack', named('split second', always(effect))));

/** "This spell costs that much less to cast", or more. */
export const ownCostChange = (change: Omit<CostChange, 'kind' | 'of'>): StaticAbility =>
  workingIn('stack', always({ kind: 'changeCost', of: itself, ...change }));

/** 702.41a */
export const affinity = (filter: Filter): StaticAbility =>
  named('affinity', ownCostChange({ action: 'reduce', mana: '{1}', times: numberOf(all(filter, youControl)) }));

/** 702.125a */
export const undaunted = named(
  'undaunted',
  ownCostChange({ action: 'reduce', mana: '{1}', times: numberOf('opponents') }),
);

/** 702.108a */
export const prowess = triggered('prowess', casts('you', non(creature)), pump(1, 1));

/** 702.101a */
export const extort = triggered('extort', casts('you'), {
  kind: 'pay',
  player: 'you',
  costs: [costs(['{W/B}'])],
  yes: [loseLife(1, 'opponents'), gainLife(numberOf('opponents'))],
});

const lessThanSpent: Comparison = { atMost: oneLessThan({ kind: 'spent', mana: 'all', of: 'eventSubject' }) };

/** 702.191a */
export const increment = triggeredIf(
  'increment',
  casts('you'),
  is('self', creature, anyOf({ power: lessThanSpent }, { toughness: lessThanSpent })),
  grow(1),
);

/** 702.144a */
export const demonstrate = onCasting(
  'demonstrate',
  may(
    copies(1),
    { kind: 'choose', among: 'opponents', count: 1, purpose: 'choose', as: 'pupil' },
    { kind: 'copy', player: bound('pupil'), what: 'self', newTargets: true },
  ),
);

const rippled = among(bound('rippled'), { status: 'there' });

/** 702.60a */
export const ripple = (count: number): TriggeredAbility =>
  onCasting(
    'ripple',
    may(
      { kind: 'reveal', what: { kind: 'top', count, of: 'you' }, as: 'rippled' },
      {
        kind: 'cast',
        among: among(rippled, { shares: { trait: 'name', with: 'self' } }),
        free: true,
        repeatedly: true,
      },
      { kind: 'move', what: rippled, to: 'library', bottom: true },
    ),
  );

/** 702.50a. A copy that it makes is of the same spell, but does not do this again. */
export const epic: Ability = {
  ...spell(
    onlyIf(is('self', non({ status: 'copy' })), until('forever', cant('you', 'cast')), {
      kind: 'delay',
      ability: when(yourUpkeep, copies(1)),
      until: 'forever',
    }),
  ),
  keyword: 'epic',
};
