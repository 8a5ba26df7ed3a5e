export { carryingCards } from './carry.ts';
export { fromFragment, isLink, type LinkProblem, type LinkReading, toFragment } from './codec.ts';
export { type JsonReading, readJson } from './json.ts';
