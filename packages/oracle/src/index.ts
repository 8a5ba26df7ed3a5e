export type { CardRecord, FaceRecord, Ruling } from './record.ts';
export { fromScryfall, type ScryfallCard } from './sources/scryfall-card.ts';
