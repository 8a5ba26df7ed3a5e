import type { Ability, AdditionalCost } from '../cards/abilities.ts';
import type { Change } from '../cards/continuous.ts';
import type { Cost } from '../cards/costs.ts';
import type { Effect } from '../cards/effects.ts';
import type { Amount, Filter } from '../cards/selectors.ts';
import {
  anyOf,
  artifact,
  asLongAs,
  bound,
  costs,
  enchantment,
  enters,
  sacrificing,
  spell,
  wasPaid,
} from '../cards/words/index.ts';
import {
  additional,
  atLeast,
  type Costs,
  named,
  resolves,
  signal,
  timesPaid,
  triggeredIf,
  workingIn,
} from './parts.ts';

/** 702.33a */
export const kicker = (...cost: Costs): AdditionalCost => additional('kicker', cost);

/** 702.33c */
export const multikicker = (...cost: Costs): AdditionalCost => additional('multikicker', cost, 'repeatedly');

/** 702.33d */
export const timesKicked: Amount = { kind: 'sum', of: ['kicker', 'kicker2', 'multikicker'].map(timesPaid) };
export const wasKicked = atLeast(1, timesKicked);
export const kicked: Filter = anyOf({ paid: 'kicker' }, { paid: 'kicker2' }, { paid: 'multikicker' });

/** 702.166a */
export const bargain = additional('bargain', [sacrificing(anyOf(artifact, enchantment, { status: 'token' }))]);

/** 702.42a */
export const entwine = (...cost: Costs): AdditionalCost => ({ ...additional('entwine', cost), modes: 'all' });

/** 702.120a */
export const escalate = (...cost: Costs): AdditionalCost => ({
  kind: 'additionalCost',
  keyword: 'escalate',
  cost: costs(cost),
  modes: 'eachFurther',
});

/** 702.27a */
export const buyback = (...cost: Costs): readonly Ability[] => [
  additional('buyback', cost),
  workingIn(
    'stack',
    named(
      'buyback',
      asLongAs(wasPaid('buyback'), { kind: 'replace', event: resolves, rewrite: { kind: 'moveTo', zone: 'hand' } }),
    ),
  ),
];

const bringsCopies =
  (keyword: string, optional: 'once' | 'repeatedly', except?: readonly Change[]) =>
  (...cost: Costs): readonly Ability[] => [
    additional(keyword, cost, optional),
    triggeredIf(keyword, enters('self'), wasPaid(keyword), {
      kind: 'create',
      token: { copyOf: 'self', ...(except && { except }) },
      count: timesPaid(keyword),
    }),
  ];

/** 702.157a */
export const squad = bringsCopies('squad', 'repeatedly');

/** 702.175a */
export const offspring = bringsCopies('offspring', 'once', [{ kind: 'setSize', power: 1, toughness: 1 }]);

/** The opponent who was promised a gift. */
export const gifted = bound('gifted');

/** 702.174a, 702.174b */
export function gift(present: Effect, isPermanent: boolean): readonly Ability[] {
  const promise: Cost = {
    kind: 'deed',
    name: 'gift',
    effects: [{ kind: 'choose', among: 'opponents', count: 1, purpose: 'choose', as: 'gifted' }],
  };
  const giving = [present, signal('gift')];
  return [
    additional('gift', [promise]),
    isPermanent
      ? triggeredIf('gift', enters('self'), wasPaid('gift'), ...giving)
      : { ...spell(...giving), keyword: 'gift', condition: wasPaid('gift') },
  ];
}

/** 702.48a */
export const offering = (filter: Filter): readonly Ability[] => [
  additional('offering', [{ kind: 'objects', action: 'sacrifice', filter, count: 1, reduces: { by: 'manaCost' } }]),
  { kind: 'flashIf', keyword: 'offering', condition: wasPaid('offering') },
];

/** 702.132a. The wish for help is announced like a cost, so that nobody is asked who has none. */
export const assist = additional('assist', []);
