import type {
  ActivatedAbility,
  AlternativeCost,
  Script,
  SpellAbility,
  StaticAbility,
  TriggeredAbility,
} from '../abilities.ts';
import type { Continuous } from '../continuous.ts';
import type { Effect } from '../effects.ts';
import type { Amount, Condition, EventPattern, TargetSpec } from '../selectors.ts';
import { type CostPhrase, costs } from './costs.ts';

/** Targets and instructions, in the order of the text. */
export type Text = readonly (TargetSpec | Effect)[];

export function script(...text: Text): Script {
  const targets = text.filter((part): part is TargetSpec => !('kind' in part));
  const effects = text.filter((part) => 'kind' in part);
  return targets.length > 0 ? { targets, effects } : { effects };
}

export const spell = (...text: Text): SpellAbility => ({ kind: 'spell', body: script(...text) });

export const chooseOne = (...modes: readonly Script[]): SpellAbility => ({
  kind: 'spell',
  body: { modes, min: 1, max: 1 },
});

export const activated = (cost: readonly CostPhrase[], ...text: Text): ActivatedAbility => ({
  kind: 'activated',
  cost: costs(cost),
  body: script(...text),
});

export const loyalty = (amount: Amount, ...text: Text): ActivatedAbility =>
  activated([{ kind: 'loyalty', amount }], ...text);

/** "When", "whenever" and "at". Several events are alternatives. */
export const when = (on: EventPattern | readonly EventPattern[], ...text: Text): TriggeredAbility => ({
  kind: 'triggered',
  on: [on].flat(),
  body: script(...text),
});

export const always = (effect: Continuous): StaticAbility => ({ kind: 'static', effect });

export const asLongAs = (condition: Condition, effect: Continuous): StaticAbility => ({
  kind: 'static',
  effect,
  condition,
});

/** "You may pay this rather than pay this spell's mana cost." */
export const ratherThanManaCost = (...cost: readonly CostPhrase[]): AlternativeCost => ({
  kind: 'alternativeCost',
  cost: costs(cost),
});
