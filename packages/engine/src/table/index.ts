export { minutesToClosing } from '../clockwise/clock.ts';
export { mostResponsible, type Share } from '../clockwise/credit.ts';
export {
  attackablePlayers,
  creatureEntered,
  neighbourInDirection,
  offerReversal,
  reversalRefusal,
} from '../clockwise/direction.ts';
export { awardsOf, scoreRemoval } from '../clockwise/points.ts';
export { exchange, tableOf } from '../clockwise/two-tables.ts';
export { tableChart } from './chart.ts';
export { eliminate, winGame } from './elimination.ts';
export { tableRefusal } from './intervention-checks.ts';
export { interveneAtTable, TABLE_INTERVENTIONS } from './interventions.ts';
export type { TurnPlugIn } from './plug-in.ts';
export type { TableRefusalCode } from './refusals.ts';
export { type SeatEvent, seatMachine } from './seat-chart.ts';
export { inTurnOrder, isInGame, limitCrossed, playerAfter, seatOf, setSeat, startingLife } from './seats.ts';
export { createTableState, tableCount } from './setup.ts';
export { FORMAT_OPTIONS, MAX_PLAYERS, MIN_PLAYERS } from './setup-checks.ts';
export { SetupError } from './setup-error.ts';
export * from './state.ts';
export { BUILD_UP_TURNS, grantExtraTurn } from './turn-order.ts';
