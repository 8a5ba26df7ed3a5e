import type { CardSource } from '@uhrwerk/engine';
import type { Scenario, SetupZone } from '@uhrwerk/scenario/run';
import { cardName, type Locale, type Message, msg, ZONES } from '../text/index.ts';
import type { Pile } from './entries.ts';

/** What each part of the builder is given. */
export interface Building {
  scenario: Scenario;
  cards: CardSource;
  onChange: (scenario: Scenario) => void;
}

export const ZONE_NAMES: Record<SetupZone, Message> = {
  ...ZONES,
  deck: msg('Deck', 'Deck'),
  startingLands: msg('Starting lands', 'Startländer'),
};

export const USUAL_ZONES = ['hand', 'battlefield'] as const;
export const OTHER_ZONES = ['graveyard', 'exile', 'library', 'command'] as const;

/** 111.10, those that come up at a table. */
export const NAMED_TOKENS: Readonly<Record<string, Message>> = {
  Treasure: msg('Treasure', 'Schatz'),
  Food: msg('Food', 'Speise'),
  Clue: msg('Clue', 'Hinweis'),
  Blood: msg('Blood', 'Blut'),
};

/** The card of a pile, if it is known, with the face that is up and its name in this language. */
export function identify({ card: typed, face: wanted, token }: Pile, cards: CardSource, locale: Locale) {
  const match = cards.find(typed);
  if (match.kind !== 'found') return { name: (token && NAMED_TOKENS[typed]?.[locale]) || typed };
  const { card } = match;
  const named = card.faces.findIndex(({ name }, index) => [name, index + 1, ['front', 'back'][index]].includes(wanted));
  const face = card.faces[wanted === undefined ? (match.face ?? 0) : named] ?? card.faces[0];
  return { card, face, name: cardName(locale, cards, card.layout === 'split' ? card.name : face.name) };
}

/** Every object within a definition, however deep. */
export const partsOf = (value: unknown): Record<string, unknown>[] =>
  typeof value === 'object' && value !== null
    ? [value as Record<string, unknown>, ...Object.values(value).flatMap(partsOf)]
    : [];

/** A `ref` for what unfolds. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
