import type { Decorator } from '@storybook/react-vite';
import { combineSources } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';
import { fromScryfall, poolCards } from '@uhrwerk/oracle';
import { Pool, SourceError } from '@uhrwerk/oracle/sources';
import { Library, type LibraryView, type Offer } from './library.ts';
import { LibraryContext } from './useLibrary.ts';

/** Invented cards, for stories. */
const pool = Pool.of(
  [
    {
      name: 'Pendulum Strike',
      german: 'Pendelschlag',
      mana_cost: '{1}{R}',
      type_line: 'Instant',
      oracle_text: 'Pendulum Strike deals 4 damage to any target. Draw a card.',
      rarity: 'common',
      rulings: [{ date: '2024-03-01', text: 'If its target has become illegal, you draw no card.' }],
    },
    {
      name: 'Cuckoo Warden',
      german: 'Kuckuckswächter',
      mana_cost: '{1}{W}',
      type_line: 'Creature — Bird',
      oracle_text: 'Flying\nOn the hour, wind the nearest clock.',
      power: '1',
      toughness: '2',
      rarity: 'rare',
    },
  ].map(fromScryfall),
);

export const sampleCards = combineSources(starterCards, poolCards(pool));

const unreachable = () => Promise.reject(new SourceError('unreachable'));

/** It asks no host. */
class SampleLibrary extends Library {
  override offer = async (): Promise<Offer> => ({ from: 'MTGJSON', url: '', size: 48_200_000 });
  override download = async () => {};
  override lookUp = unreachable;
  override lookUpRulings = unreachable;
}

export function withLibrary(view: Partial<LibraryView> = {}): Decorator {
  const library = new SampleLibrary({ isReady: true, user: pool, cards: sampleCards, ...view });
  return (story) => (
    <LibraryContext value={library}>
      <div style={{ display: 'grid', gap: 16, maxWidth: 1000 }}>{story()}</div>
    </LibraryContext>
  );
}
