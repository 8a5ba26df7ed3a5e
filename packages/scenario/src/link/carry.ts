import type { CardSource } from '@uhrwerk/engine';
import { starterCards } from '@uhrwerk/engine/starter';
import { counted } from '../run/counts.ts';
import { entriesOf } from '../run/timeline.ts';
import { type Scenario, type ScenarioPlayer, SETUP_ZONES } from '../scenario.ts';

/** The scenario with each of its cards that is no starter card in `cards`, so that it opens anywhere. */
export function carryingCards(scenario: Scenario, cards: CardSource): Scenario {
  const carried = new Map(scenario.cards?.map((card) => [card.name, card]));
  for (const name of new Set(playersOf(scenario).flatMap(namesOf))) {
    const match = cards.find(cards.get(name) ? name : counted(name).name);
    const card = match.kind === 'found' ? match.card : null;
    if (card && !starterCards.get(card.name) && !carried.has(card.name))
      carried.set(card.name, cards.record?.(card.name) ?? card);
  }
  return carried.size > 0 ? { ...scenario, cards: [...carried.values()] } : scenario;
}

/** Latecomers too. */
function playersOf({ players, script = [], timeline = {} }: Scenario): ScenarioPlayer[] {
  const entries = [{ script }, timeline, ...(timeline.branches ?? [])].flatMap(entriesOf);
  const all = entries.flatMap((entry) => [entry, ...(('meanwhile' in entry && entry.meanwhile) || [])]);
  return [...players, ...all.flatMap((entry) => ('join' in entry ? [entry.join] : []))];
}

const namesOf = (player: ScenarioPlayer): string[] =>
  SETUP_ZONES.flatMap((zone) => player[zone] ?? []).flatMap((entry) =>
    typeof entry === 'string' ? entry : [entry.card, ...(entry.chosen === undefined ? [] : [entry.chosen])],
  );
