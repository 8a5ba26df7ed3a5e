import { keepWithin } from '../run/limits.ts';
import type { Game } from '../state/game.ts';
import { slotOf } from '../state/ids.ts';
import type { GameObject, GameState } from '../state/state.ts';
import { endGame } from '../table/result.ts';

/** Shorter chains are everyday play, and not worth comparing. */
const FIRST_MARK = 8;

/** A player has decided something, so what came before is no mandatory loop. */
export function breakChain({ state }: Game): void {
  state.chain = null;
}

/**
 * Counts one more thing that happens by itself, and says whether the game has been here before, which is a draw
 * (104.4b). It compares with a mark that moves at each power of two, so it finds a loop of any length (Brent).
 */
export function endsInLoop(game: Game): boolean {
  const { state } = game;
  const length = (state.chain?.length ?? 0) + 1;
  const mark = state.chain?.mark ?? null;
  keepWithin('chain', length);
  if (mark && mark.outline === outlineOf(state) && mark.detail === detailOf(state)) {
    endGame(game, { winners: [], rule: '104.4b' });
    return true;
  }
  const marksHere = length >= FIRST_MARK && (length & (length - 1)) === 0;
  state.chain = { length, mark: marksHere ? { outline: outlineOf(state), detail: detailOf(state) } : mark };
  return false;
}

const outlineOf = ({ turn, step, seats, battlefield, stack, triggers, effects, random }: GameState): string =>
  JSON.stringify([
    [turn.player, step, random],
    seats.map(({ life, poison, status }) => [life, poison, status]),
    [battlefield, stack, triggers, effects].map(({ length }) => length),
  ]);

/** Without the ids and timestamps, which are new each time round. */
function detailOf({ objects, players, battlefield, stack, triggers }: GameState): string {
  const describe = (id: number) => {
    const { card, copied, face, controller, tapped, faceDown, damage, counters, attachedTo, spell } = objects[
      slotOf(id)
    ] as GameObject;
    const aims = spell?.parts.map(({ targets }) => targets.flat().map(slotOf));
    const host = attachedTo === null ? null : slotOf(attachedTo);
    return [card ?? copied?.name, face, controller, tapped, faceDown, damage, counters, host, spell?.ability, aims];
  };
  return JSON.stringify([
    [battlefield, stack].map((zone) => zone.map(describe)),
    triggers.map(({ ability, scope }) => [ability, scope.you]),
    players.map(({ library, hand, graveyard, exile, command, pool, counters }) => [
      [library, hand].map((zone) => zone.map(slotOf)),
      [graveyard, exile, command].map((zone) => zone.map(describe)),
      [pool.length, counters],
    ]),
  ]);
}
