// The public API. docs/api.md describes each value, and a test holds the two together.
export type * from './cards/abilities.ts';
export type * from './cards/card.ts';
export type * from './cards/continuous.ts';
export type * from './cards/costs.ts';
export type * from './cards/effects.ts';
export type * from './cards/record.ts';
export type * from './cards/selectors.ts';
export type * from './cards/terms.ts';
export { BASIC_LAND_TYPES, CASTING_STEPS, MANA_TYPES, STEPS } from './cards/terms.ts';
export { activatedAbilitiesOf } from './casting/activation.ts';
export { MAX_X } from './casting/choose.ts';
export { candidatesFor } from './casting/components.ts';
export { castableFaces } from './casting/faces.ts';
export { openProposal } from './casting/proposal.ts';
export { mostBlocksBy } from './combat/crowds.ts';
export { attackRefusal, blockRefusal, type CombatRefusalCode } from './combat/index.ts';
export { createGame, type GameOptions, gameMachine, startEvent } from './create-game.ts';
export type * from './judge/edits.ts';
export {
  characteristicsOf,
  controllerOf,
  hasKeyword,
  hasType,
  isSummoningSick,
  permanentsOf,
} from './layers/characteristics.ts';
export type { Applied } from './layers/layers.ts';
export { formatMana, isManaSymbols, type ManaCost, manaValue, parseMana } from './mana/symbols.ts';
export type * from './run/inputs.ts';
export { type GameLimit, LIMITS } from './run/limits.ts';
export type { Match, Outcome, Snapshot } from './run/match.ts';
export type * from './run/questions.ts';
export { type Refusal, type RefusalCode, refusal } from './run/refusals.ts';
export type { Run, Settings } from './run/run.ts';
export type * from './run/trace.ts';
export { scopeOf } from './select/scope.ts';
export type * from './state/events.ts';
export type * from './state/frames.ts';
export { type Game, gameAt } from './state/game.ts';
export { type EntityId, isObject, isPlayer, type ObjectId, type PlayerId, slotOf } from './state/ids.ts';
export { exists, objectAt, playerAt } from './state/objects.ts';
export type * from './state/setup.ts';
export type * from './state/state.ts';
export {
  FORMAT_OPTIONS,
  inTurnOrder,
  MAX_PLAYERS,
  MIN_PLAYERS,
  minutesToClosing,
  neighbourInDirection,
  type SeatEvent,
  SetupError,
  seatMachine,
  seatOf,
  type TableRefusalCode,
  tableOf,
  tableRefusal,
} from './table/index.ts';
export type * from './table/state.ts';
