export { compileCard, type LineReading, type Reading, readCard } from './compile.ts';
export { type Coverage, coverage, type UnreadPhrase } from './coverage.ts';
export { type FacePassages, type Passage, passagesOf } from './passages.ts';
export type { CardRecord, FaceRecord, Ruling } from './record.ts';
export { poolCards, recordCards } from './sources/pool-cards.ts';
export { fromScryfall, type ScryfallCard } from './sources/scryfall-card.ts';
