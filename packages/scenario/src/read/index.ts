export { type Completion, completionAt } from './complete.ts';
export { type Reading, readScenario } from './read.ts';
