import { FORMAT_OPTIONS, MAX_PLAYERS, MIN_PLAYERS } from '@uhrwerk/engine';
import { STEPS } from '@uhrwerk/engine/cards';
import { SETUP_ZONES } from '../scenario.ts';
import * as is from './parts.ts';

/** Nobody gets priority in the untap step (502.4). */
export const step = is.oneOf(STEPS.filter((name) => name !== 'untap'));
export const direction = is.oneOf(FORMAT_OPTIONS.direction);
export const counters = is.mapOf(is.count);
export const turn = is.map({}, { player: is.name, step });

export const orNull = (schema: is.Schema) => is.depending((value) => (value === null ? is.oneOf([null]) : schema));
export const closingTime = orNull(is.time);

const placement = is.map(
  { card: is.name },
  {
    id: is.name,
    tapped: is.flag,
    summoningSick: is.flag,
    damage: is.count,
    counters,
    attachedTo: is.name,
    owner: is.name,
    face: is.depending((value) => (typeof value === 'number' ? is.whole(1) : is.name)),
    faceDown: is.flag,
    token: is.flag,
    chosen: is.name,
    timesCast: is.count,
  },
);

const isCutAtColon = (value: unknown) =>
  is.isMap(value) && Object.keys(value).length === 1 && /^[A-Z\d]/.test(Object.keys(value)[0] ?? '');
const zone = is.list(is.depending((value) => (is.isMap(value) && !isCutAtColon(value) ? placement : is.name)));

export const playerKeys = {
  life: is.signed,
  poison: is.count,
  points: is.count,
  counters,
  pool: is.mana,
  table: is.tableNumber,
  ...Object.fromEntries(SETUP_ZONES.map((key) => [key, zone])),
};

const player = is.map({ name: is.name }, playerKeys);

export const players = is.depending((value) =>
  Array.isArray(value) && (value.length < MIN_PLAYERS || value.length > MAX_PLAYERS)
    ? is.wrong(`A game takes ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${value.length}.`)
    : is.list(player),
);

export const format = is.map(
  {},
  {
    name: is.oneOf(FORMAT_OPTIONS.name),
    direction,
    reversal: is.oneOf(FORMAT_OPTIONS.reversal),
    reward: orNull(is.oneOf(FORMAT_OPTIONS.reward)),
    variant: orNull(is.oneOf(FORMAT_OPTIONS.variant)),
    endsAt: closingTime,
  },
);
