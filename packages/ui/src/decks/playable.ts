import { type Deck, sizeOf } from '@uhrwerk/oracle/decks';

/** The main deck as a scenario lists it, or null: no game begins with a deck that has lost a line. */
export function playableCards({ main, faults, unknown }: Deck): string[] | null {
  const isWhole = faults.length === 0 && unknown.every(({ board }) => board !== 'main');
  return isWhole && sizeOf(main) > 0 ? Array.from(main, ([name, count]) => `${count} ${name}`) : null;
}
