import {
  counted,
  type Placement,
  type Scenario,
  type ScenarioPlayer,
  SETUP_ZONES,
  type SetupZone,
  withCounts,
  type ZoneEntry,
} from '@uhrwerk/scenario/run';

export const BLANK: Scenario = { players: [{ name: 'Ana' }, { name: 'Ben' }] };

/** One entry of a zone, with its count apart from its name. */
export interface Pile extends Placement {
  readonly count: number;
}

export interface ZonePlace {
  readonly seat: number;
  readonly zone: SetupZone;
}

export interface Place extends ZonePlace {
  readonly index: number;
}

export function pileOf(entry: ZoneEntry): Pile {
  const placement = typeof entry === 'string' ? { card: entry } : entry;
  try {
    const { count, name } = counted(placement.card);
    return { ...placement, card: name, count };
  } catch {
    // A count past the limit, which the editor reports.
    return { ...placement, count: 1 };
  }
}

/** As short as it can be written. */
function entryOf({ count, card: name, ...status }: Pile): ZoneEntry {
  const [card = name] = withCounts(Array<string>(count).fill(name));
  const said = Object.entries(tidy(status)).filter(([, value]) => value !== false && value !== 0);
  return said.length > 0 ? { card, ...Object.fromEntries(said) } : card;
}

const isEmpty = (value: unknown): boolean =>
  value === undefined ||
  value === '' ||
  (typeof value === 'object' && value !== null && Object.keys(value).length === 0);

/** Without the keys that say nothing. An empty library does say something: without one there are 60 Wastes. */
export const tidy = <Value extends object>(value: Value): Value =>
  Object.fromEntries(
    Object.entries(value).filter(([key, inner]) => !isEmpty(inner) || (key === 'library' && inner)),
  ) as Value;

export const withPlayer = (scenario: Scenario, seat: number, change: Partial<ScenarioPlayer>): Scenario => ({
  ...scenario,
  players: scenario.players.map((player, index) => (index === seat ? tidy({ ...player, ...change }) : player)),
});

export const entriesAt = ({ players }: Scenario, { seat, zone }: ZonePlace): readonly ZoneEntry[] =>
  players[seat]?.[zone] ?? [];

export const pileAt = (scenario: Scenario, place: Place): Pile => pileOf(entriesAt(scenario, place)[place.index] ?? '');

const withZone = (scenario: Scenario, { seat, zone }: ZonePlace, entries: readonly ZoneEntry[]): Scenario =>
  withPlayer(scenario, seat, { [zone]: entries.length > 0 ? entries : undefined });

export const changed = (scenario: Scenario, place: Place, change: Partial<Pile>): Scenario =>
  withZone(
    scenario,
    place,
    entriesAt(scenario, place).with(place.index, entryOf({ ...pileAt(scenario, place), ...change })),
  );

/** A plain card joins the pile of its namesakes, unless that would change a library's order. */
export function added(scenario: Scenario, place: ZonePlace, pile: Pile): Scenario {
  const entries = entriesAt(scenario, place);
  const single = JSON.stringify(entryOf({ ...pile, count: 1 }));
  const index = entries.findLastIndex((entry) => JSON.stringify(entryOf({ ...pileOf(entry), count: 1 })) === single);
  if (index < 0 || (place.zone === 'library' && index < entries.length - 1)) {
    return withZone(scenario, place, [...entries, entryOf(pile)]);
  }
  return changed(scenario, { ...place, index }, { count: pileAt(scenario, { ...place, index }).count + pile.count });
}

export const removed = (scenario: Scenario, place: Place): Scenario =>
  withZone(scenario, place, entriesAt(scenario, place).toSpliced(place.index, 1));

/** What was true of a permanent stays behind (400.7). */
export function moved(scenario: Scenario, from: Place, to: ZonePlace): Scenario {
  const pile = pileAt(scenario, from);
  const { card, count, id } = pile;
  return added(removed(scenario, from), to, to.zone === 'battlefield' ? pile : { card, count, id });
}

/** Makes one card of a pile an entry of its own, just before the rest. */
export function separated(scenario: Scenario, place: Place): Scenario {
  const pile = pileAt(scenario, place);
  if (pile.count === 1) return scenario;
  const parts = [1, pile.count - 1].map((count) => entryOf({ ...pile, count }));
  return withZone(scenario, place, entriesAt(scenario, place).toSpliced(place.index, 1, ...parts));
}

/** In the order of listing. */
export const pilesOf = ({ players }: Scenario, zones: readonly SetupZone[] = SETUP_ZONES) =>
  players.flatMap((player, seat) =>
    zones.flatMap((zone) => (player[zone] ?? []).map((entry, index) => ({ seat, zone, index, pile: pileOf(entry) }))),
  );
