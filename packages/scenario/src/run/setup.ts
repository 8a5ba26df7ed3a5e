import type { CardPlacement, CardSource, GameSetup, PlayerSetup } from '@uhrwerk/engine';
import { cardSource, combineSources, foldName, nearest } from '@uhrwerk/engine/cards';
import { LIMITS } from '../limits.ts';
import {
  type Path,
  type Placement,
  type PrintedCard,
  type Scenario,
  type ScenarioPlayer,
  SETUP_ZONES,
  type SetupZone,
} from '../scenario.ts';
import { counted } from './counts.ts';
import { didYouMean, Failed, within } from './failure.ts';
import { placementOf, playerNamed, requirePlayer } from './placements.ts';

const DEFAULT_LIBRARY = ['60 Wastes'];

/** Marks the label that set-up gives to a host without an `id`. */
export const HOST_LABEL = '@host';

/** The cards that a scenario brings along as text. Whoever runs it compiles them, and puts them first in `cards`. */
export const recordsOf = ({ cards = [] }: Scenario): PrintedCard[] => cards.filter((card) => !('faces' in card));

/** The definitions that a scenario brings along, and then the other cards. */
export function cardsOf({ cards: own = [] }: Scenario, cards: CardSource): CardSource {
  const definitions = own.filter((card) => 'faces' in card);
  return definitions.length > 0 ? combineSources(cardSource(definitions), cards) : cards;
}

/** What `createGame` takes. Throws an error with a `failure` if a name fits nothing. */
export function setupOf(scenario: Scenario, cards: CardSource): GameSetup {
  const { seed, format, turn, players } = scenario;
  const listing = new Listing(players, cardsOf(scenario, cards));
  const seats = players.map((player, index) => listing.add(player, ['players', index]));
  listing.attach();
  const named = turn?.player;
  const active = named === undefined ? {} : { player: within(['turn', 'player'], () => requirePlayer(players, named)) };
  return {
    ...(seed !== undefined && { seed }),
    ...(format && { format }),
    ...(turn && { turn: { ...active, ...(turn.step && { step: turn.step }) } }),
    players: seats,
  };
}

export const latecomerOf = (player: ScenarioPlayer, cards: CardSource): PlayerSetup =>
  new Listing([], cards).add(player, []);

interface Listed {
  readonly path: Path;
  readonly zone: SetupZone;
  readonly table: number;
  readonly written: Placement;
  readonly placement: { -readonly [Key in keyof CardPlacement]: CardPlacement[Key] };
}

export const isZone = (key: string): key is SetupZone => (SETUP_ZONES as readonly string[]).includes(key);

/** Every card of a set-up, in the order of listing. */
class Listing {
  readonly #players: readonly ScenarioPlayer[];
  readonly #cards: CardSource;
  readonly #listed: Listed[] = [];
  readonly #ids = new Set<string>();
  #hosts = 0;

  constructor(players: readonly ScenarioPlayer[], cards: CardSource) {
    this.#players = players;
    this.#cards = cards;
  }

  add({ table = 1, ...player }: ScenarioPlayer, path: Path): PlayerSetup {
    const whole = player.deck || player.library ? player : { ...player, library: DEFAULT_LIBRARY };
    const entries = Object.entries(whole).map(([key, value]) => {
      if (!isZone(key)) return [key, value];
      const place = (entry: string | Placement, index: number) => {
        const written = typeof entry === 'string' ? { card: entry } : entry;
        const where = { path: [...path, key, index], zone: key, table, written };
        return within(where.path, () => this.#place(where));
      };
      return [key, whole[key]?.flatMap(place)];
    });
    return { ...Object.fromEntries(entries), ...(table === 2 && { table: 1 }) };
  }

  #place(where: Omit<Listed, 'placement'>): CardPlacement[] {
    const { written } = where;
    const { count, name } = this.#cards.get(written.card) ? { count: 1, name: written.card } : counted(written.card);
    if (this.#listed.length + count > LIMITS.cards) {
      throw new Failed('setup', `The set-up has more than ${LIMITS.cards} cards, which is the limit.`);
    }
    if (written.id !== undefined) this.#claim(written.id, count);
    const placement = placementOf({ ...written, card: name }, this.#players, this.#cards);
    const copies = Array.from({ length: count }, () => ({ ...placement }));
    for (const copy of copies) this.#listed.push({ ...where, placement: copy });
    return copies;
  }

  #claim(id: string, count: number): void {
    if (count > 1 || this.#ids.has(foldName(id)) || playerNamed(this.#players, id) !== undefined) {
      throw new Failed('setup', `The id "${id}" must name one card, and nothing else.`, { path: ['id'] });
    }
    this.#ids.add(foldName(id));
  }

  attach(): void {
    const attachments = this.#listed.filter(({ written }) => written.attachedTo !== undefined);
    const hosts = attachments.length > 0 ? this.#permanentsByName() : new Map<string, Listed[]>();
    for (const attachment of attachments) {
      const name = attachment.written.attachedTo ?? '';
      attachment.placement.attachedTo = playerNamed(this.#players, name) ?? this.#hostLabel(attachment, name, hosts);
    }
  }

  /** Each under its `id` and under its card's name. */
  #permanentsByName(): Map<string, Listed[]> {
    const byName = new Map<string, Listed[]>();
    for (const listed of this.#listed.filter(isPermanent)) {
      for (const name of namesOf(listed)) {
        const namesakes = byName.get(foldName(name)) ?? [];
        byName.set(foldName(name), namesakes);
        namesakes.push(listed);
      }
    }
    return byName;
  }

  #hostLabel(attachment: Listed, name: string, hosts: ReadonlyMap<string, readonly Listed[]>): string {
    const match = hosts.has(foldName(name)) ? null : this.#cards.find(name);
    const namesakes = hosts.get(foldName(match?.kind === 'found' ? match.card.name : name));
    const host = namesakes?.find((other) => other !== attachment && other.table === attachment.table);
    if (!host) {
      const hint = didYouMean(nearest(name, this.#listed.filter(isPermanent).flatMap(namesOf)));
      const path = [...attachment.path, 'attachedTo'];
      throw new Failed('unknownName', `No "${name}" is on the battlefield.${hint}`, { path });
    }
    host.placement.label ??= `${HOST_LABEL}${++this.#hosts}`;
    return host.placement.label;
  }
}

const isPermanent = ({ zone }: Listed): boolean => zone === 'battlefield' || zone === 'startingLands';

function namesOf({ written: { id }, placement: { card } }: Listed): string[] {
  const name = typeof card === 'string' ? card : card.name;
  return id === undefined ? [name] : [id, name];
}
