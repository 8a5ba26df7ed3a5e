/** The means that the grammar is written with. Nothing here knows a word of card text. */
export { Context, type Mention } from './context.ts';

export { later, type Meaning, map, optional, type Phrase, token, withFirstWord, withWords } from './phrase.ts';
export { read, type Stop } from './read.ts';
export { listOf, oneOf, rule, series, several } from './rule.ts';
export { phrase } from './template.ts';
export * from './trees.ts';
