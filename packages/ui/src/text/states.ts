import { CASTING_STATES, type StateText } from './casting-states.ts';
import { type Locale, type Message, msg, translate } from './message.ts';
import { SEAT_STATES, TABLE_STATES } from './table-states.ts';
import { RESOLUTION_STATES, TURN_STATES } from './turn-states.ts';

const STATES: Record<string, Record<string, StateText>> = {
  table: TABLE_STATES,
  seat: SEAT_STATES,
  turn: TURN_STATES,
  resolution: RESOLUTION_STATES,
  casting: CASTING_STATES,
};

export const STATE_IDS = Object.entries(STATES).flatMap(([chart, states]) =>
  Object.keys(states).map((state) => `${chart}.${state}`),
);

const CHARTS: Record<string, Message> = {
  table: msg('Table', 'Tisch'),
  seat: msg('Seat', 'Platz'),
  turn: msg('Turn', 'Zug'),
  resolution: msg('Resolution', 'Verrechnung'),
  casting: msg('Casting', 'Wirken'),
  '*': msg('From any state', 'Aus jedem Zustand'),
};

/** By its id, such as `casting.cost`. */
export function stateText(id: string): StateText | undefined {
  const [chart = '', state = ''] = id.split('.');
  return STATES[chart]?.[state];
}

/** Of a state, of a whole chart (`turn`), or of `*`. */
export function stateName(locale: Locale, id: string): string {
  const name = CHARTS[id] ?? stateText(id)?.name;
  return name ? translate(locale, name) : id;
}
