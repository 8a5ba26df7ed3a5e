import { PLAYER_ZONES } from '@uhrwerk/engine/cards';
import { COUNTED_ZONES, STATUSES } from '../script.ts';
import * as is from './parts.ts';
import { counters, direction, turn } from './setup-schema.ts';

export const names = is.list(is.name);
export const zone = is.oneOf([...PLAYER_ZONES, 'battlefield', 'stack', 'none']);

const card = is.map(
  {},
  {
    zone,
    controller: is.name,
    tapped: is.flag,
    pt: is.such('power and toughness, such as "3/3"', (value) => /^(-?\d+ ?\/ ?-?\d+|none)$/.test(String(value))),
    damage: is.count,
    counters,
    attachedTo: is.depending((value) => (value === null ? is.oneOf([null]) : is.name)),
    targets: names,
    is: names,
    isNot: names,
  },
);

export const expectation = is.map(
  {},
  {
    life: is.mapOf(is.signed),
    poison: is.mapOf(is.count),
    points: is.mapOf(is.count),
    counters: is.mapOf(counters),
    pool: is.mapOf(is.mana),
    table: is.mapOf(is.tableNumber),
    hand: is.mapOf(names),
    battlefield: is.mapOf(names),
    graveyard: is.mapOf(names),
    exile: is.mapOf(names),
    command: is.mapOf(names),
    count: is.mapOf(is.map({}, Object.fromEntries(COUNTED_ZONES.map((key) => [key, is.count])))),
    card: is.mapOf(card),
    stack: names,
    turn,
    priority: is.name,
    turns: names,
    direction,
    attacks: is.mapOf(is.name),
    status: is.mapOf(is.oneOf(STATUSES)),
    result: is.depending((value) => (Array.isArray(value) ? names : is.oneOf(['none', 'draw']))),
  },
);
