import { type Format, isSameName, MAX_PLAYERS, MIN_PLAYERS, type Plan } from '@uhrwerk/engine/paper';
import { type Message, msg, type Values } from '../../text/index.ts';

/** The set-up form. It keeps what its format has no use for, in case that is changed back. */
export interface Draft {
  readonly format: Format;
  /** As typed, so some may be blank. */
  readonly tables: readonly (readonly string[])[];
}

const FIRST: Draft = {
  format: { name: 'endless', reversal: 'on-creature', variant: 'timed', reward: null, endsAt: null },
  tables: [[]],
};

const FAULTS = {
  few: msg('Each table needs at least {n} players.', 'Jeder Tisch braucht mindestens {n} Spieler.'),
  many: msg('A game takes up to {n} players.', 'Es können bis zu {n} Spieler mitspielen.'),
  twice: msg('Two players are named {name}.', 'Zwei Spieler heißen {name}.'),
};

/** The same people and rules as last time. A closing time is for one evening only. */
export const draftAfter = (last: Plan | undefined): Draft =>
  last ? { format: { ...last.format, endsAt: null }, tables: last.tables.map(({ players }) => players) } : FIRST;

const named = (names: readonly string[]) => names.map((name) => name.trim()).filter((name) => name !== '');

export function withTables(draft: Draft, count: number): Draft {
  const all = named(draft.tables.flat());
  const half = Math.ceil(all.length / 2);
  return { ...draft, tables: count === 1 ? [all] : [all.slice(0, half), all.slice(half)] };
}

/** Without blanks, and without what the format does not take. */
export function settled({ format, tables }: Draft): Draft {
  const unused = format.name === 'endless' ? {} : { reward: null, variant: null, endsAt: null };
  const endsAt = format.variant === 'true-highlander' ? null : format.endsAt;
  return { format: { ...format, endsAt, ...unused }, tables: tables.map(named) };
}

export function faultOf({ tables }: Draft): [Message, Values] | null {
  const all = tables.flat();
  const twice = all.find((name, index) => all.slice(0, index).some((other) => isSameName(name, other)));
  if (twice) return [FAULTS.twice, { name: twice }];
  if (all.length > MAX_PLAYERS) return [FAULTS.many, { n: MAX_PLAYERS }];
  return tables.some(({ length }) => length < MIN_PLAYERS) ? [FAULTS.few, { n: MIN_PLAYERS }] : null;
}
