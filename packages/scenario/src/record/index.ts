export { type Check, checksOf, withChecks } from './checks.ts';
export { type LoggedInput, type RecordOptions, recordScenario } from './record.ts';
export { Recorder } from './recorder.ts';
