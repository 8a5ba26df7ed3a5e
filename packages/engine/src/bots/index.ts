export { type Answerer, answer, type Bot, defaultInput, PASS } from './bot.ts';
export { Chance, subSeed } from './chance.ts';
export { legalAttacks, legalBlocks } from './declarations.ts';
export { greedyBot } from './greedy/index.ts';
export { checkInvariants } from './invariants.ts';
export { type GameError, type GameReport, type PlayOptions, playGame, type SentInput } from './play.ts';
export { randomBot } from './random.ts';
export { mergeSummaries, type SimulateOptions, type Summary, simulate } from './simulate.ts';
export { type SeenObject, type View, view } from './view.ts';
