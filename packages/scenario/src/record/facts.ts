import {
  characteristicsOf,
  controllerOf,
  type Game,
  type ObjectId,
  objectAt,
  type PlayerId,
  playerAt,
  seatOf,
  tableOf,
} from '@uhrwerk/engine';
import { withCounts } from '../run/counts.ts';
import { zoneOf } from '../run/expectations.ts';
import { givenName, pinnedName, plainName } from '../run/names.ts';

/** The keys within an `expect`, and the value there. */
export type Fact = readonly [keys: readonly string[], value: unknown];

export function factsOf(tables: readonly Game[]): Fact[] {
  const [game] = tables as [Game];
  const { stack, turn, step, direction, result, format } = game.state;
  const name = (id: number) => plainName(game, id);
  const priority = game.question?.kind === 'priority' ? name(game.question.player) : null;
  const outcome = result?.winners.length ? result.winners.map(name) : result ? 'draw' : 'none';
  return [
    ...tables.flatMap((table) =>
      table.state.seats.flatMap((_, player) => (isSeated(tables, table, player) ? playerFacts(table, player) : [])),
    ),
    ...tables.flatMap((table) => table.state.battlefield.flatMap((id) => permanentFacts(table, id))),
    [['stack'], stack.toReversed().map(name)],
    [['turn'], { player: name(turn.player), step }],
    ...(priority === null ? [] : [[['priority'], priority] as const]),
    ...(format.name !== 'free-for-all' && direction ? [[['direction'], direction] as const] : []),
    [['result'], outcome],
  ];
}

function isSeated(tables: readonly Game[], { state }: Game, player: PlayerId): boolean {
  const states = tables.map((table) => table.state);
  return Math.max(0, tableOf(states, player)) === state.table;
}

function playerFacts(game: Game, player: PlayerId): Fact[] {
  const { name, life, poison, points, status } = seatOf(game.state, player);
  const { pool, counters, library } = playerAt(game, player);
  const zones = (['hand', 'battlefield', 'graveyard', 'exile'] as const).map((zone) => {
    const names = zoneOf(game, player, zone).map((id) => plainName(game, id));
    return [zone, withCounts(names.sort())] as const;
  });
  const facts = {
    life,
    poison,
    ...(game.state.format.name === 'endless' && { points }),
    status: status === 'gone' ? 'out' : status,
    counters,
    pool: pool.map(({ type }) => `{${type}}`).join(''),
    ...Object.fromEntries(zones),
  };
  const own = Object.entries(facts).map(([key, value]): Fact => [[key, name], value]);
  return [...own, [['count', name, 'library'], library.length]];
}

function permanentFacts(game: Game, id: ObjectId): Fact[] {
  const { tapped, damage, counters, attachedTo } = objectAt(game, id);
  const { types, power, toughness } = characteristicsOf(game, id);
  const isCreature = types.includes('creature');
  const facts = {
    tapped,
    ...(isCreature && { pt: `${power}/${toughness}`, damage }),
    ...((isCreature || !types.includes('land')) && { counters, controller: plainName(game, controllerOf(game, id)) }),
    ...(attachedTo !== null && { attachedTo: plainName(game, attachedTo) }),
  };
  const name = givenName(game, id) ?? pinnedName(game, id);
  return Object.entries(facts).map(([key, value]) => [['card', name, key], value]);
}
