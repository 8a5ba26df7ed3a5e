import type { Ability } from '@uhrwerk/engine/cards';
import { map, type Phrase, rule } from '../language/index.ts';
import { activatedAbility } from './activated.ts';
import { ownCasting } from './own-casting.ts';

export { carryOver } from './own-casting.ts';
export { payment } from './parts.ts';

/** A paragraph about costs: an activated ability, an additional or alternative cost, a change of cost. */
export const costLine: Phrase<readonly Ability[]> = rule(() => [
  map(activatedAbility, (ability) => [ability]),
  ownCasting,
]);
