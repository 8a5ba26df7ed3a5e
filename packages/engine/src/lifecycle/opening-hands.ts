import { executeNow } from '../effects/execute.ts';
import { boardOf } from '../layers/board.ts';
import { shuffled } from '../run/random.ts';
import { ask } from '../run/run.ts';
import type { Game } from '../state/game.ts';
import type { PlayerId } from '../state/ids.ts';
import { playerAt, setPlayer } from '../state/objects.ts';
import { relocate } from '../state/zones.ts';
import { inTurnOrder } from '../table/seats.ts';
import type { Opening } from './state.ts';

const HAND_SIZE = 7;

/** 103.5. The game has not begun for these players, so nothing here is an event. */
export function deal(game: Game): void {
  for (const player of inTurnOrder(game.state)) {
    drawNewHand(game, player);
    setPlayer(game, player, { opening: { mulligans: 0, next: 'declare' } });
  }
}

export const isChoosingHands = (game: Game): boolean =>
  game.state.present.some((player) => playerAt(game, player).opening);

/** Asks at most one question, so that a player who concedes meanwhile changes nobody's shuffle. */
export function mulligan(game: Game): void {
  const waitingTo = (next: Opening['next']) =>
    inTurnOrder(game.state).filter((player) => playerAt(game, player).opening?.next === next);
  const [bottoming] = waitingTo('bottom');
  const [declaring] = waitingTo('declare');
  if (bottoming !== undefined) putOnBottom(game, bottoming);
  else if (declaring !== undefined) declare(game, declaring);
  else for (const player of waitingTo('redraw')) redraw(game, player);
  if (!isChoosingHands(game) && game.state.turn.number === 0) actFromOpeningHands(game);
}

/** 103.6. */
function actFromOpeningHands(game: Game): void {
  for (const player of inTurnOrder(game.state)) {
    const watchers = boardOf(game).triggers.filter(({ effect }) => effect.on[0]?.detail === 'openingHand');
    for (const { effect, scope } of watchers)
      if (scope.you === player && 'effects' in effect.body) executeNow(game, effect.body.effects, scope);
  }
}

const mulligansOf = (game: Game, player: PlayerId): number => playerAt(game, player).opening?.mulligans ?? 0;

function declare(game: Game, player: PlayerId): void {
  const taken = mulligansOf(game, player);
  const takes = ask(game, { kind: 'mulligan', player, source: null, need: 'choice', suggested: false, taken });
  setPlayer(game, player, { opening: takes ? { mulligans: taken + 1, next: 'redraw' } : null });
}

function redraw(game: Game, player: PlayerId): void {
  drawNewHand(game, player);
  const next = cardsOwed(game, player) > 0 ? 'bottom' : 'declare';
  setPlayer(game, player, { opening: { mulligans: mulligansOf(game, player), next } });
}

/** The first mulligan is free in a multiplayer game (103.5c) and on re-entry (E6). */
function cardsOwed(game: Game, player: PlayerId): number {
  const isFirstFree = game.state.chairs.length > 2 || game.state.builder !== null;
  return Math.min(mulligansOf(game, player) - (isFirstFree ? 1 : 0), playerAt(game, player).hand.length);
}

function putOnBottom(game: Game, player: PlayerId): void {
  const { hand } = playerAt(game, player);
  const count = cardsOwed(game, player);
  const chosen = ask(game, {
    kind: 'cards',
    purpose: 'mulligan',
    player,
    source: null,
    need: count < hand.length ? 'choice' : 'forced',
    suggested: hand.slice(-count),
    candidates: hand,
    ordered: true,
    min: count,
    max: count,
  });
  for (const card of chosen) relocate(game, card, 'library', player, { bottom: true });
  const opening = { mulligans: mulligansOf(game, player), next: 'declare' } as const;
  setPlayer(game, player, { opening: count < hand.length ? opening : null });
}

function drawNewHand(game: Game, player: PlayerId): void {
  for (const card of playerAt(game, player).hand) relocate(game, card, 'library');
  const library = shuffled(game, playerAt(game, player).library);
  // 704.5b holds for the opening hand too.
  setPlayer(game, player, { library, doomed: library.length < HAND_SIZE ? { reason: 'library', by: null } : null });
  for (const card of library.slice(-HAND_SIZE).reverse()) relocate(game, card, 'hand');
}
