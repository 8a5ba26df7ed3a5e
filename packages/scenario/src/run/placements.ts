import type { CardPlacement, CardSource, Color, Face, PlayerId } from '@uhrwerk/engine';
import { type Card, foldName, nearest, PREDEFINED_TOKENS } from '@uhrwerk/engine/cards';
import { starterTokens } from '@uhrwerk/engine/starter';
import type { Name, Placement } from '../scenario.ts';
import { didYouMean, Failed, within } from './failure.ts';

export const COLOR_NAMES = { W: 'white', U: 'blue', B: 'black', R: 'red', G: 'green' } as const;

export function playerNamed(players: readonly { readonly name: string }[], name: Name): PlayerId | undefined {
  const index = players.findIndex((player) => player.name === name);
  const folded = index >= 0 ? index : players.findIndex((player) => foldName(player.name) === foldName(name));
  return folded >= 0 ? folded : undefined;
}

export function requirePlayer(players: readonly { readonly name: string }[], name: Name): PlayerId {
  const player = playerNamed(players, name);
  if (player !== undefined) return player;
  const names = players.map((other) => other.name);
  const hint = didYouMean(nearest(name, names)) || ` The players are ${names.join(', ')}.`;
  throw new Failed('unknownName', `No player is named "${name}".${hint}`, { actual: name });
}

function requireCard(cards: CardSource, name: string): { readonly card: Card; readonly face: number | null } {
  const match = cards.find(name);
  if (match.kind === 'found') return match;
  if (match.kind === 'ambiguous') {
    throw new Failed('unknownName', `"${name}" could be ${match.candidates.join(' or ')}. Use the English name.`);
  }
  const isCutAtComma = match.suggestions[0]?.toLowerCase().startsWith(`${name.toLowerCase()},`);
  const advice = isCutAtComma ? ' A name with a comma needs quotes.' : '';
  throw new Failed('unknownName', `Unknown card "${name}".${didYouMean(match.suggestions)}${advice}`);
}

/** A zone's entry in the engine's terms, except for `attachedTo`, which needs the whole battlefield. */
export function placementOf(
  { card: name, id, attachedTo: _, owner, face, chosen, ...status }: Placement,
  players: readonly { readonly name: string }[],
  cards: CardSource,
): CardPlacement {
  return {
    ...status,
    ...identityOf(name, face, status.token === true, cards),
    ...(id !== undefined && { label: id }),
    ...(owner !== undefined && { owner: within(['owner'], () => requirePlayer(players, owner)) }),
    ...(chosen !== undefined && { chosen: choiceOf(chosen, cards) }),
  };
}

const tokenNamed = (folded: string): Face | undefined =>
  starterTokens.find(({ name }) => foldName(name) === folded) ??
  Object.entries(PREDEFINED_TOKENS).find(([name]) => foldName(name) === folded)?.[1]();

function identityOf(name: string, face: Placement['face'], isToken: boolean, cards: CardSource) {
  const token = isToken ? tokenNamed(foldName(name)) : undefined;
  if (token) return { card: token };
  const found = requireCard(cards, name);
  const index = face === undefined ? found.face : faceOf(found.card, face, cards);
  return { card: found.card.name, ...(index !== null && { face: index }) };
}

function faceOf(card: Card, face: string | number, cards: CardSource): number {
  const match = typeof face === 'string' ? cards.find(face) : null;
  const named = match?.kind === 'found' && match.card.name === card.name ? (match.face ?? 0) : -1;
  const index = typeof face === 'number' ? face - 1 : Math.max(named, ['front', 'back'].indexOf(face));
  if (card.faces[index]) return index;
  const faces = card.faces.map(({ name }) => `"${name}"`).join(' and ');
  throw new Failed('setup', `${card.name} has no face "${face}", only ${faces}.`, { path: ['face'] });
}

function choiceOf(chosen: string, cards: CardSource): NonNullable<CardPlacement['chosen']> {
  const color = Object.entries(COLOR_NAMES).find(
    ([letter, word]) => chosen === letter || chosen.toLowerCase() === word,
  );
  return color ? { color: color[0] as Color } : { name: englishName(cards, chosen) };
}

/** A chosen name is a face's (201.4). Anything that is no card, such as a creature type, stays as it is. */
export function englishName(cards: CardSource, name: string): string {
  const match = cards.find(name);
  if (match.kind !== 'found') return name;
  return match.face === null ? match.card.name : (match.card.faces[match.face]?.name ?? name);
}
