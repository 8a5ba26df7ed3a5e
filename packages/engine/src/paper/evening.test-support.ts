import { expect } from 'vitest';
import type { Input } from '../run/inputs.ts';
import type { TraceEntry } from '../run/trace.ts';
import { createPaperGame, type PaperSetup, type SeatSetup } from './index.ts';

export const [ANA, BEN, CEM, DIA, ELI, FAY, GUS] = [0, 1, 2, 3, 4, 5, 6] as const;
const NAMES = ['Ana', 'Ben', 'Cem', 'Dia', 'Eli', 'Fay', 'Gus', 'Hal'];
const SUFFIXES = { normal: '', extra: ' extra', buildUp: ' build-up' };

/** A game on paper with so many players at each table, going left unless the format says otherwise. */
export function evening(format: PaperSetup['format'], first: number, second = 0) {
  const players = NAMES.slice(0, first + second).map(
    (name, index): SeatSetup => ({ name, table: index < first ? 0 : 1 }),
  );
  const match = createPaperGame({ format: { direction: 'left', ...format }, players }, { trace: true });
  const trace: TraceEntry[] = [...match.opening.trace];
  const send = (input: Input, table = 0) => {
    const outcome = match.send(input, table);
    expect(outcome.refusal).toBeNull();
    trace.push(...outcome.trace);
    return outcome;
  };
  return {
    match,
    send,
    trace,
    refusalOf: (input: unknown, table = 0) => match.send(input as Input, table).refusal?.code,
    knockOut: (player: number, credit: number | null = null, table = 0) =>
      send({ type: 'eliminate', players: [player], credit }, table),
    pass(turns = 1, table = 0) {
      for (let turn = 0; turn < turns; turn++) send({ type: 'pass' }, table);
    },
    seats: <Key extends 'status' | 'points' | 'life'>(key: Key, table = 0) =>
      match.table(table).state.seats.map((seat) => seat[key]),
    /** Every turn, sit-out, extra untap step and roll so far. */
    story: (table = 0) =>
      trace
        .filter(({ state }) => state.table === table)
        .flatMap(({ notes, state }) =>
          notes.flatMap((note) => {
            if (note.kind === 'turn') return `${state.seats[note.turn.player]?.name}${SUFFIXES[note.turn.kind]}`;
            if (note.kind === 'sitsOut') return `${state.seats[note.player]?.name} sits out`;
            if (note.kind === 'extraUntap') return `${state.seats[note.player]?.name} untaps`;
            return note.kind === 'direction' && note.rule === 'U4' ? 'roll' : [];
          }),
        )
        .join(', '),
  };
}

/** The three build-up turns and the first full one. */
export const comeback = (name: string) => `${`${name} build-up, `.repeat(3)}${name}`;
