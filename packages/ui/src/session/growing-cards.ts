import type { Card, CardSource } from '@uhrwerk/engine';
import { combineSources } from '@uhrwerk/engine/cards';

/** The cards of one game. It learns those that the page gets `later`, and a card that it has used never changes. */
export function growingCards(first: CardSource, later: () => CardSource): CardSource {
  const used = new Map<string, Card>();
  function get(name: string): Card | undefined {
    const card = used.get(name) ?? later().get(name);
    if (card) used.set(name, card);
    return card;
  }
  return combineSources(first, {
    get,
    find: (name) => later().find(name),
    search: (text, limit) => later().search(text, limit),
    record: (name) => later().record?.(name),
  });
}
