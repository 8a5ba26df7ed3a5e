/** Well above real use. docs/decks.md states them. */
export const POOL_LIMITS = {
  /** Unpacked. Scryfall's file of every printing in every language has about 2.5 GB. */
  characters: 4_000_000_000,
  /** One card, or one set of MTGJSON's AllPrintings. */
  piece: 64_000_000,
  cards: 200_000,
  /** Rules text and rulings of all cards together. */
  text: 150_000_000,
  /** A name, mana cost, type line or size. */
  line: 500,
  /** The rules text of one face. */
  rulesText: 5_000,
} as const;
