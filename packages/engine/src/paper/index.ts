export type { Match, Outcome, Snapshot } from '../run/match.ts';
export * from '../table/index.ts';
export { createPaperGame, type PaperSetup, paperMachine } from './game.ts';
export { likeliestCredit, likelyEliminations } from './likely-eliminations.ts';
export type { PaperGame } from './turn.ts';
