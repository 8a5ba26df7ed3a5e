export { LIMITS } from '../limits.ts';
export * from '../scenario.ts';
export type * from '../script.ts';
export type { Exchange } from './attempt.ts';
export { counted, withCounts } from './counts.ts';
export type { Failure } from './failure.ts';
export { type Playback, type PlayedEntry, playScenario, RUNNER_SETTINGS } from './playback.ts';
export { cardsOf, recordsOf, setupOf } from './setup.ts';
export { type Move, type MoveTree, playingTimeline, playTimeline, type Replay } from './timeline.ts';
