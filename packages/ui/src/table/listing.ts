import { characteristicsOf, controllerOf, type Game, type PlayerId } from '@uhrwerk/engine';

/** What the table's panel has room for on a desk: cards in a line of a seat across the table, and such lines. */
const CARDS_IN_A_LINE = 5;
const LINES = 2;
/** With more permanents than this, one's own cards would push everybody else's out of sight. */
const DENSE = 60;

/** Which seats of a crowded table list their permanents in words. It goes by names, so that tapping changes nothing. */
export function listing(game: Game, rows: readonly (readonly PlayerId[])[]): 'none' | 'others' | 'all' {
  const { battlefield } = game.state;
  if (battlefield.length > DENSE) return 'all';
  const controlled = Map.groupBy(battlefield, (id) => controllerOf(game, id));
  const namesOf = (player: PlayerId) => new Set(controlled.get(player)?.map((id) => characteristicsOf(game, id).name));
  const lines = rows.map((row) => Math.ceil(Math.max(...row.map((player) => namesOf(player).size)) / CARDS_IN_A_LINE));
  return lines.reduce((sum, each) => sum + each, 0) > LINES ? 'others' : 'none';
}
