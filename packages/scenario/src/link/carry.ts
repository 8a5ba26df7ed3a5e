import type { Card, CardSource } from '@uhrwerk/engine';
import { starterCards } from '@uhrwerk/engine/starter';
import { counted } from '../run/counts.ts';
import { entriesOf } from '../run/timeline.ts';
import { type PrintedCard, type Scenario, type ScenarioPlayer, SETUP_ZONES } from '../scenario.ts';

/** The scenario with each of its cards that is no starter card in `cards`, so that it opens anywhere. */
export function carryingCards(scenario: Scenario, cards: CardSource): Scenario {
  const carried = new Map(scenario.cards?.map((card) => [card.name, card]));
  for (const name of new Set(namesIn(scenario, cards))) {
    const match = cards.find(cards.get(name) ? name : counted(name).name);
    const card = match.kind === 'found' ? match.card : null;
    if (card && !starterCards.get(card.name) && !carried.has(card.name)) carried.set(card.name, printed(cards, card));
  }
  return carried.size > 0 ? { ...scenario, cards: [...carried.values()] } : scenario;
}

/** Rulings and other languages' names are long, and mean nothing to the rules. */
function printed(cards: CardSource, card: Card): Card | PrintedCard {
  const record = cards.record?.(card.name);
  if (!record) return card;
  const { rulings, aliases, ...rest } = record;
  return rest;
}

/** Also those that a latecomer or a judge brings into the game. */
function namesIn({ players, script = [], timeline = {} }: Scenario, cards: CardSource): string[] {
  const entries = [{ script }, timeline, ...(timeline.branches ?? [])].flatMap(entriesOf);
  const all = entries.flatMap((entry) => [entry, ...(('meanwhile' in entry && entry.meanwhile) || [])]);
  const latecomers = all.flatMap((entry) => ('join' in entry ? [entry.join] : []));
  const ruled = all.flatMap((entry) => ('judge' in entry ? textsIn(entry.judge) : []));
  return [...[...players, ...latecomers].flatMap(namesOf), ...ruled.filter((text) => cards.get(text))];
}

const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : typeof value === 'object' ? Object.values(value ?? {}).flatMap(textsIn) : [];

const namesOf = (player: ScenarioPlayer): string[] =>
  SETUP_ZONES.flatMap((zone) => player[zone] ?? []).flatMap((entry) =>
    typeof entry === 'string' ? entry : [entry.card, ...(entry.chosen === undefined ? [] : [entry.chosen])],
  );
