import { minutesOfDay } from '../clockwise/clock.ts';
import { SetupError } from './setup-error.ts';
import type { SeatSetup, TableSetup } from './state.ts';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 16;

export const FORMAT_OPTIONS = {
  name: ['free-for-all', 'clockwise', 'endless'],
  direction: ['left', 'right'],
  reversal: ['on-creature', 'each-round'],
  reward: ['extra-untap', 'extra-turn'],
  variant: ['timed', 'true-highlander', 'mutual-destruction'],
} as const;

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
export const isName = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

const folded = (name: string) => name.normalize().trim().toLowerCase();
export const isSameName = (a: string, b: string): boolean => folded(a) === folded(b);

export function checkSetup({ seed, format = {}, players }: TableSetup): void {
  if (seed !== undefined && !Number.isSafeInteger(seed))
    throw new SetupError('The seed must be a whole number', ['seed']);
  checkFormat(format);
  if (!Array.isArray(players) || players.length < MIN_PLAYERS || players.length > MAX_PLAYERS) {
    throw new SetupError(`A game takes ${MIN_PLAYERS} to ${MAX_PLAYERS} players`, ['players']);
  }
  for (const index of players.keys()) checkPlayer(players, index, format.name === 'endless');
  if (players.every(({ table }) => table === 1)) throw new SetupError('Nobody sits at the first table', ['players']);
}

function checkFormat(format: NonNullable<TableSetup['format']>): void {
  for (const [key, options] of Object.entries<readonly string[]>(FORMAT_OPTIONS)) {
    const value = format[key as keyof typeof FORMAT_OPTIONS];
    if (value && !options.includes(value)) {
      throw new SetupError(`The format's ${key} must be one of ${options.join(', ')}, not "${value}"`, ['format', key]);
    }
  }
  for (const key of ['reward', 'variant', 'endsAt'] as const) {
    if (format[key] && format.name !== 'endless') {
      throw new SetupError(`Only the endless format takes "${key}"`, ['format', key]);
    }
  }
  if (format.endsAt && minutesOfDay(format.endsAt) === null) {
    throw new SetupError(`"${format.endsAt}" is no time of day, such as "22:30"`, ['format', 'endsAt']);
  }
}

function checkPlayer(players: readonly SeatSetup[], index: number, endless: boolean): void {
  const { name, table = 0, life = 0, poison = 0, points = 0 } = players[index] ?? {};
  const fault = (key: string, message: string) => new SetupError(message, ['players', index, key]);
  if (!isName(name)) throw fault('name', `Player ${index + 1} needs a name`);
  if (players.slice(0, index).some((other) => isSameName(other.name, name))) {
    throw fault('name', `Two players are named ${name}`);
  }
  if (table !== 0 && table !== 1) throw fault('table', `${name} must sit at the first or the second table`);
  if (table === 1 && !endless) throw fault('table', 'Only the endless format has a second table (E7)');
  if (!Number.isSafeInteger(life)) throw fault('life', `${name}'s life must be a whole number`);
  if (!isCount(poison)) throw fault('poison', `${name}'s poison must be a whole number, 0 or more`);
  if (!isCount(points)) throw fault('points', `${name}'s points must be a whole number, 0 or more`);
}
