import type { ActivatedAbility } from '../cards/abilities.ts';
import type { Cost } from '../cards/costs.ts';
import type { Filter } from '../cards/selectors.ts';
import {
  activated,
  another,
  asLongAs,
  attacks,
  bound,
  creature,
  described,
  itself,
  modify,
  putCounters,
  tapSelf,
  untilEndOfTurn,
} from '../cards/words/index.ts';
import { asASorcery, both, type Costs, grow, named, powerOf, signal, thisTurn } from './parts.ts';

const riders = (keyword: string, atLeast: number): Cost => ({
  kind: 'objects',
  action: 'tap',
  filter: described(another, creature),
  count: 1,
  total: { of: 'power', atLeast },
  signal: keyword,
});

const comesAlive = modify('self', { kind: 'addTypes', types: ['artifact', 'creature'] });

/** 702.122a, 702.122d */
export const crew = (power: number): ActivatedAbility =>
  named('crew', activated([riders('crew', power)], untilEndOfTurn(comesAlive), signal('crewed')));

/** 702.161a */
export const livingMetal = named('living metal', asLongAs({ kind: 'during', of: 'you' }, comesAlive));

/** 702.171a */
export const saddle = (power: number): ActivatedAbility =>
  asASorcery('saddle', [riders('saddle', power)], { kind: 'mark', what: 'self', mark: 'saddled', thisTurn: true });

/** 702.184a */
export const station = asASorcery(
  'station',
  [{ kind: 'objects', action: 'tap', filter: described(another, creature), count: 1, as: 'stationed' }],
  putCounters(powerOf(bound('stationed')), 'charge', 'self'),
);

/** 702.87a */
export const levelUp = (...cost: Costs): ActivatedAbility =>
  asASorcery('level up', cost, putCounters(1, 'level', 'self'));

/** 702.107a */
export const outlast = (...cost: Costs): ActivatedAbility => asASorcery('outlast', [...cost, tapSelf], grow(1));

/** 702.167a */
export const craft = (materials: Filter, count: number, ...cost: Costs): ActivatedAbility =>
  asASorcery(
    'craft',
    [
      ...cost,
      { kind: 'objects', action: 'exile', filter: itself, count: 1 },
      {
        kind: 'objects',
        action: 'exile',
        filter: described(another, materials),
        count,
        ...(!materials.zone && { orFrom: 'graveyard' }),
      },
    ],
    { kind: 'move', what: 'self', to: 'battlefield', under: 'owner', transformed: true },
  );

/** 702.142a */
export const boast = (ability: ActivatedAbility): ActivatedAbility => ({
  ...ability,
  keyword: 'boast',
  timesPerTurn: 1,
  condition: both(thisTurn(attacks('self')), ...(ability.condition ? [ability.condition] : [])),
});

/** 702.177a */
export const exhaust = (ability: ActivatedAbility): ActivatedAbility => ({
  ...ability,
  keyword: 'exhaust',
  onlyOnce: true,
});

/** 702.57b */
export const forecast = (ability: ActivatedAbility): ActivatedAbility => ({
  ...ability,
  keyword: 'forecast',
  zone: 'hand',
  timesPerTurn: 1,
  condition: { kind: 'during', of: 'you', steps: ['upkeep'] },
});
