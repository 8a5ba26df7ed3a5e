export { starterCardList, starterCards } from './cards.ts';
export { type StarterDeck, starterDecks } from './decks.ts';
export { starterTokens } from './tokens.ts';
