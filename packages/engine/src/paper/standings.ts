import type { PlayerId } from '../state/ids.ts';
import { isPlayedForPoints } from '../table/result.ts';
import type { Seat, TableState } from '../table/state.ts';
import type { Step } from './evening.ts';

export interface Standing {
  readonly player: PlayerId;
  /** From 1. Players who are level share one. */
  readonly place: number;
  readonly points: number;
  /** The eliminations that were their doing, and those that they suffered. */
  readonly credits: number;
  readonly timesOut: number;
}

/** Everyone at both tables, best first: by points if the game has them, and else by who is unbeaten. */
export function standingsOf(tables: readonly TableState[]): Standing[] {
  const { seats, format } = tables[0] as TableState;
  const eliminations = tables.flatMap((table) => table.eliminations);
  const merit = ({ points, beaten }: Seat, player: PlayerId): number => {
    if (isPlayedForPoints(format)) return points;
    if (!beaten) return eliminations.length + 1;
    // Where nobody comes back, it is better to have gone out later.
    return format.name === 'endless' ? 0 : (eliminations.find((out) => out.player === player)?.moment ?? 0);
  };
  const merits = seats.map(merit);
  return seats
    .map((seat, player) => ({
      player,
      place: 1 + merits.filter((other) => other > (merits[player] as number)).length,
      points: seat.points,
      credits: eliminations.filter(({ credit }) => credit === player).length,
      timesOut: eliminations.filter((out) => out.player === player).length,
    }))
    .sort((a, b) => a.place - b.place || b.credits - a.credits || a.timesOut - b.timesOut);
}

export interface Gain {
  readonly at: string;
  readonly player: PlayerId;
  readonly amount: number;
}

/**
 * Every point with its time, oldest first. A corrected credit counts from the time of its elimination.
 * In a game without points it lists the credits.
 */
export function gainsOf(tables: readonly TableState[], steps: readonly Step[]): Gain[] {
  const credits = tables.map(creditsByElimination);
  const seen = tables.map(() => 0);
  return steps.flatMap(({ entry: { at }, happenings }) =>
    happenings.flatMap(({ table, notes }) =>
      notes.flatMap((note): Gain[] => {
        if (note.kind === 'scored' && note.award.reason === 'removal') {
          return [{ at, player: note.award.player, amount: note.award.points }];
        }
        const credit = note.kind === 'eliminated' && credits[table]?.get((seen[table] as number)++);
        return credit ? [{ at, ...credit }] : [];
      }),
    ),
  );
}

function creditsByElimination({ format, awards, eliminations }: TableState): Map<number, Omit<Gain, 'at'>> {
  if (!isPlayedForPoints(format)) {
    return new Map(
      eliminations.flatMap(({ credit }, index) => (credit === null ? [] : [[index, { player: credit, amount: 1 }]])),
    );
  }
  return new Map(
    awards.flatMap((award) =>
      award.reason === 'elimination' ? [[award.elimination, { player: award.player, amount: award.points }]] : [],
    ),
  );
}
