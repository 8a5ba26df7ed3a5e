import { seedRandom } from '../run/random.ts';
import type { PlayerId } from '../state/ids.ts';
import { newSeat } from './seats.ts';
import { checkSetup } from './setup-checks.ts';
import type { Award, Format, Seat, TableSetup, TableState } from './state.ts';

export function tableCount(setup: TableSetup): number {
  checkSetup(setup);
  return setup.players.some(({ table }) => table === 1) ? 2 : 1;
}

/** A table before its first turn. To start in the middle of one, give `turn` its player and the number 1. */
export function createTableState(setup: TableSetup, table: number): TableState {
  checkSetup(setup);
  const {
    name = 'free-for-all',
    reversal = 'on-creature',
    reward = null,
    variant = null,
    endsAt = null,
    direction = null,
  } = setup.format ?? {};
  const format: Format = { name, reversal, reward, variant, endsAt };
  const seats = setup.players.map((player): Seat => {
    const isHere = (player.table ?? 0) === table;
    const seat = newSeat(format, player.name, isHere ? 'playing' : 'away');
    const { life = seat.life, poison = 0, points = 0 } = player;
    return { ...seat, life, poison, points, pointsHere: isHere ? points : 0 };
  });
  const order = [...seats.keys()].filter((player) => seats[player]?.status === 'playing');
  return {
    random: seedRandom(setup.seed ?? 1, table),
    format,
    closingMoves: 0,
    table,
    seats,
    chairs: order,
    reached: -1,
    order,
    present: order,
    direction: name === 'free-for-all' ? null : direction,
    turn: { number: 0, player: order[0] as PlayerId, kind: 'normal', buildUp: 0 },
    mayReverse: false,
    due: 'turn',
    builder: null,
    extraTurns: [],
    rewards: [],
    eliminations: [],
    awards: seats.flatMap(({ pointsHere: points }, player): Award[] =>
      points > 0 ? [{ player, points, turn: 0, reason: 'setUp', rule: '' }] : [],
    ),
    moves: [],
    result: null,
  };
}
