import type { CardSource } from '@uhrwerk/engine';
import { foldName } from '@uhrwerk/engine/cards';
import type { Scenario } from '@uhrwerk/scenario/run';
import { changed, type Place, pileAt, pilesOf, separated, tidy } from './entries.ts';

export const permanentsOf = (scenario: Scenario) => pilesOf(scenario, ['battlefield', 'startingLands']);

export const isSamePlace = (a: Place, b: Place): boolean =>
  a.seat === b.seat && a.zone === b.zone && a.index === b.index;

/** The first permanent that goes by this name, as the reader finds it. */
export function hostNamed(scenario: Scenario, name: string, cards: CardSource) {
  const english = (typed: string) => {
    const match = cards.find(typed);
    return foldName(match.kind === 'found' ? match.card.name : typed);
  };
  return permanentsOf(scenario).find(
    ({ pile: { id = '', card } }) => foldName(id) === foldName(name) || english(card) === english(name),
  );
}

/** A host that its name would not find is given an `id`. */
export function attached(scenario: Scenario, attachment: Place, host: Place, cards: CardSource): Scenario {
  const { id, card } = pileAt(scenario, host);
  const first = hostNamed(scenario, card, cards);
  if (id || (first && isSamePlace(first, host))) return changed(scenario, attachment, { attachedTo: id ?? card });
  const ids = new Set(pilesOf(scenario).map(({ pile }) => pile.id));
  let number = 1;
  while (ids.has(`host${number}`)) number++;
  const linked = changed(scenario, attachment, { attachedTo: `host${number}` });
  return changed(separated(linked, host), host, { id: `host${number}` });
}

/** Forgets whatever names a player or a permanent that has been removed. */
export function withoutLooseEnds(scenario: Scenario, cards: CardSource): Scenario {
  const isPlayer = (name: string) => scenario.players.some((player) => foldName(player.name) === foldName(name));
  let result = scenario;
  for (const { pile, ...place } of pilesOf(scenario)) {
    const { attachedTo, owner } = pile;
    if (attachedTo && !isPlayer(attachedTo) && !hostNamed(scenario, attachedTo, cards)) {
      result = changed(result, place, { attachedTo: undefined });
    }
    if (owner && !isPlayer(owner)) result = changed(result, place, { owner: undefined });
  }
  const { turn } = result;
  return turn?.player && !isPlayer(turn.player)
    ? tidy({ ...result, turn: tidy({ ...turn, player: undefined }) })
    : result;
}

/** Everywhere: in the set-up, the script and the timeline. */
export function renamed(scenario: Scenario, from: string, to: string): Scenario {
  const swap = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value === from ? to : value;
    if (Array.isArray(value)) return value.map(swap);
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [swap(key), swap(inner)]));
  };
  return swap(scenario) as Scenario;
}
