import type { Card, CardSource } from '@uhrwerk/engine';
import { foldName } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';

export interface CardMatch {
  readonly card: Card;
  /** The one of its names that fits what was typed. */
  readonly spelling: string;
}

/** The cards with a name that has `text` in it, or else those that are a few slips away. */
export function matchesFor(text: string, cards: CardSource, limit: number) {
  if (text.trim() === '') return { matches: [], isNearMiss: false };
  // A card can be found under several names.
  const all = cards.search(text, 3 * limit);
  // The starter cards are the classics of rules questions, and a whole word counts most: "bolt" is Lightning Bolt.
  const typed = foldName(text);
  const classics = starterCards.search(text, limit);
  const having = (part: string) => classics.filter((name) => ` ${foldName(name)} `.includes(part));
  const exact = all.filter((name) => foldName(name) === typed);
  const found = [...exact, ...having(` ${typed} `), ...having(` ${typed}`), ...all];
  const miss = found.length === 0 ? cards.find(text) : undefined;
  const byCard = new Map<string, CardMatch>();
  for (const spelling of miss?.kind === 'unknown' ? miss.suggestions : found) {
    if (byCard.size >= limit) break;
    for (const card of cardsNamed(spelling, cards))
      if (!byCard.has(card.name)) byCard.set(card.name, { card, spelling });
  }
  return { matches: [...byCard.values()], isNearMiss: miss !== undefined };
}

function cardsNamed(name: string, cards: CardSource): Card[] {
  const match = cards.find(name);
  if (match.kind === 'found') return [match.card];
  return match.kind === 'ambiguous' ? match.candidates.flatMap((candidate) => cards.get(candidate) ?? []) : [];
}
