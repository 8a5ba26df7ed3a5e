export { type Counts, type Deck, readDeck, sizeOf, type UnknownCard } from './deck.ts';
export { DECK_LIMITS, type Fault, type Note } from './decklist.ts';
export {
  COMMON_HIGHLANDER,
  checkDeck,
  type DeckCheck,
  type DeckRules,
  RARITIES,
  type Violation,
} from './highlander.ts';
