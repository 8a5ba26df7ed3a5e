import type { Run } from '../run/run.ts';
import type { PlayerId } from '../state/ids.ts';
import type { SeatSetup } from './state.ts';

/** How a kind of turn, with cards in the engine or on paper, plugs into the table chart. */
export interface TurnPlugIn<R extends Run> {
  /** The chart states at which a turn begins, and at which one that was set up half-played goes on. */
  readonly states: { readonly begin: string; readonly resume: string };

  /** Shuffles and draws the opening hands of those present (103.5). */
  deal(run: R): void;
  /** Whether any of them has yet to keep a hand. For as long as that holds, `mulligan` takes one step further. */
  isChoosingHands(run: R): boolean;
  mulligan(run: R): void;

  /** The permanents that a player controls, without their starting lands (V3.3). */
  countPermanents(run: R, player: PlayerId): number;
  /** These players have just left the game (800.4a). */
  remove(run: R, players: readonly PlayerId[]): void;
  /** The turn has passed the seat of a player who is not in the game (800.4m). */
  missTurn(run: R, player: PlayerId): void;
  /** Whether an effect has them skip the turn that would now begin (614.10). */
  skipsTurn?(run: R, player: PlayerId, isExtra: boolean): boolean;
  /** E4. */
  extraUntap(run: R, player: PlayerId): void;
  /** Brings back a player's starting lands and deck (E6). `deal` follows. */
  reEnter(run: R, player: PlayerId): void;

  /** The match has one more player (E11). Their `setup` is given at the table where they sit. It may refuse. */
  addPlayer(run: R, player: PlayerId, setup: SeatSetup | null): void;
  /** What a player takes to the other table, as JSON, and its arrival there (E7). */
  pack(run: R, player: PlayerId): unknown;
  unpack(run: R, player: PlayerId, belongings: unknown): void;

  /** The table has changed who is present, or a seat's life or poison. */
  tableChanged(run: R): void;
}
