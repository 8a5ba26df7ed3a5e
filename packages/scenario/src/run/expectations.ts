import {
  type Game,
  type Match,
  neighbourInDirection,
  type ObjectId,
  objectAt,
  type PlayerId,
  permanentsOf,
  playerAt,
  seatOf,
  tableOf,
} from '@uhrwerk/engine';
import { foldName } from '@uhrwerk/engine/cards';
import type { Name } from '../scenario.ts';
import type { CardExpectation, CountedZone, Expectation } from '../script.ts';
import { tablesOf } from './attempt.ts';
import { sortedMana } from './casting.ts';
import type { Chronicle } from './chronicle.ts';
import { type Comparison, equal, forEachKey, insist, sameCounters } from './comparisons.ts';
import { counted, withCounts } from './counts.ts';
import { isSame } from './decode.ts';
import { CARD_CHECKS, inOrder } from './expect-card.ts';
import { UnknownName } from './failure.ts';
import { fitting, matcher, plainName } from './names.ts';
import { requirePlayer } from './placements.ts';

interface Scene {
  /** The first table. */
  readonly game: Game;
  readonly tables: readonly Game[];
  readonly chronicle: Chronicle;
}

type Check<Value> = (expected: Value, scene: Scene) => void;

/** Fails at the first key that does not hold. */
export function checkExpectation(match: Match<Game>, chronicle: Chronicle, expectation: Expectation): void {
  const scene = { game: match.table(), tables: tablesOf(match), chronicle };
  forEachKey({ ...expectation }, (key, expected) => CHECKS[key as keyof Expectation](expected as never, scene));
}

/** Each player is looked at where they sit. */
function eachPlayer<Value>(check: (expected: Value, game: Game, player: PlayerId, scene: Scene) => Comparison | null) {
  return (players: Readonly<Record<Name, Value>>, scene: Scene): void =>
    forEachKey(players, (name, expected) => {
      const { game, tables } = scene;
      const player = requirePlayer(game.state.seats, name);
      const states = tables.map(({ state }) => state);
      const comparison = check(expected, tables[tableOf(states, player)] ?? game, player, scene);
      if (comparison) insist(expected, comparison);
    });
}

/** A misspelt name is a mistake in the file, and no finding about the game. */
function requireKnown(name: Name, { game, tables, chronicle }: Scene): void {
  const isCard = game.cards.find(name.replace(/^(copy|ability) of /i, '')).kind === 'found';
  if (isCard || tables.some((table) => fitting(table, name).length > 0) || chronicle.hasSeen(game, name)) return;
  throw new UnknownName(name);
}

export const zoneOf = (game: Game, player: PlayerId, zone: CountedZone): readonly ObjectId[] =>
  zone === 'battlefield' ? permanentsOf(game, player) : playerAt(game, player)[zone];

const wholeZone = (zone: CountedZone) =>
  eachPlayer((entries: readonly Name[], game, player, scene) => {
    const ids = zoneOf(game, player, zone);
    const wishes = entries.map(counted).map(({ count, name }) => {
      requireKnown(name, scene);
      const fits = matcher(game, name);
      return { count, fitting: ids.filter((id) => fits(objectAt(game, id))) };
    });
    const left = new Set(ids);
    // An id takes its card before a plain name can.
    const isMet = wishes
      .sort((a, b) => a.fitting.length - b.fitting.length)
      .every(({ count, fitting }) => {
        const taken = fitting.filter((id) => left.has(id)).slice(0, count);
        return taken.length === count && taken.every((id) => left.delete(id));
      });
    return { holds: isMet && left.size === 0, actual: withCounts(ids.map((id) => plainName(game, id)).sort()) };
  });

function isPlayerNamed(game: Game, expected: Name, player: PlayerId | null): Comparison {
  if (player === null) return equal(expected, 'none');
  return {
    holds: expected !== 'none' && requirePlayer(game.state.seats, expected) === player,
    actual: plainName(game, player),
  };
}

function checkCard(name: Name, expectation: CardExpectation, { game, tables, chronicle }: Scene): void {
  const firsts = tables.flatMap((table) =>
    fitting(table, name)
      .slice(0, 1)
      .map((object) => ({ table, object })),
  );
  // Somebody who has changed tables has left their cards behind at the first, outside the game.
  const found = firsts.find(({ object }) => object.zone !== 'none') ?? firsts[0];
  if (!found && !chronicle.hasSeen(game, name)) throw new UnknownName(name);
  forEachKey({ ...expectation }, (key, expected) => {
    const check = CARD_CHECKS[key as keyof CardExpectation];
    const gone = { holds: key === 'zone' && expected === 'none', actual: 'none' };
    insist(expected, found ? check(expected as never, found.table, found.object) : gone);
  });
}

const CHECKS: { readonly [Key in keyof Expectation]-?: Check<NonNullable<Expectation[Key]>> } = {
  life: eachPlayer((expected, { state }, player) => equal(expected, seatOf(state, player).life)),
  poison: eachPlayer((expected, { state }, player) => equal(expected, seatOf(state, player).poison)),
  points: eachPlayer((expected, { state }, player) => equal(expected, seatOf(state, player).points)),
  table: eachPlayer((expected, { state }) => equal(expected, state.table + 1)),
  counters: eachPlayer((expected, game, player) => sameCounters(expected, playerAt(game, player).counters)),
  pool: eachPlayer((expected, game, player) => {
    const actual = playerAt(game, player)
      .pool.map(({ type }) => `{${type}}`)
      .join('');
    return { holds: sortedMana(expected) === sortedMana(actual), actual };
  }),
  status: eachPlayer((expected, { state }, player) => {
    const { status } = seatOf(state, player);
    return equal(expected, status === 'gone' ? 'out' : status);
  }),
  attacks: eachPlayer((expected, game, player) =>
    isPlayerNamed(game, expected, neighbourInDirection(game.state, player)),
  ),
  hand: wholeZone('hand'),
  battlefield: wholeZone('battlefield'),
  graveyard: wholeZone('graveyard'),
  exile: wholeZone('exile'),
  command: wholeZone('command'),
  count: eachPlayer((zones, game, player) => {
    forEachKey(zones, (zone, count) => insist(count, equal(count, zoneOf(game, player, zone as CountedZone).length)));
    return null;
  }),
  card: (cards, scene) => forEachKey(cards, (name, expectation) => checkCard(name, expectation, scene)),
  stack(expected, scene) {
    for (const name of expected) requireKnown(name, scene);
    insist(expected, inOrder(scene.game, scene.game.state.stack.toReversed(), expected));
  },
  direction: (expected, { game }) => insist(expected, equal(expected, game.state.direction ?? 'none')),
  priority(expected, { game }) {
    insist(expected, isPlayerNamed(game, expected, game.question?.kind === 'priority' ? game.question.player : null));
  },
  turn(expected, { game }) {
    const { turn, step } = game.state;
    const isTheirs = expected.player === undefined || isPlayerNamed(game, expected.player, turn.player).holds;
    const actual = { player: plainName(game, turn.player), step };
    insist(expected, { holds: isTheirs && (expected.step ?? step) === step, actual });
  },
  turns(expected, { chronicle: { turns } }) {
    insist(expected, { holds: isSame(expected.map(foldName), turns.map(foldName)), actual: turns });
  },
  result(expected, { game }) {
    const { result, seats } = game.state;
    if (!result?.winners.length) return insist(expected, equal(expected, result ? 'draw' : 'none'));
    const winners = typeof expected === 'string' ? [] : expected.map((name) => requirePlayer(seats, name));
    const actual = result.winners.map((winner) => plainName(game, winner));
    return insist(expected, { holds: isSame(winners.sort(), result.winners.toSorted()), actual });
  },
};
