export * from './link/index.ts';
export { type Reading, readScenario } from './read/read.ts';
export * from './record/index.ts';
export * from './run/index.ts';
export { writeScenario } from './write.ts';
