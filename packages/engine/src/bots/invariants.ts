import { PLAYER_ZONES, type Zone } from '../cards/terms.ts';
import { type Board, boardOf } from '../layers/board.ts';
import { controllerOf } from '../layers/characteristics.ts';
import type { Match, Snapshot } from '../run/match.ts';
import type { PriorityOption, Question } from '../run/questions.ts';
import { copyObject } from '../state/copies.ts';
import { fork, type Game } from '../state/game.ts';
import { type EntityId, isPlayer, type ObjectId, type PlayerId, slotOf } from '../state/ids.ts';
import type { GameState } from '../state/state.ts';
import { awardsOf, isInGame } from '../table/index.ts';
import { check } from '../turn/findings.ts';
import { optionsOf } from '../turn/options.ts';

/**
 * What is wrong with a match that is at rest, for a developer to read. It is empty if nothing is.
 * With the moment `before` the latest input, it also checks what that input has changed.
 */
export function checkInvariants(match: Match<Game>, before?: Snapshot<Game>): string[] {
  const games = Array.from({ length: match.tableCount }, (_, table) => match.table(table));
  const states = games.map(({ state }) => state);
  return games.flatMap((game, table) => {
    const earlier = before?.[table]?.state;
    // Between turns the state still names the last one, though another player may be re-entering.
    const isInTurn = !game.position.startsWith('table.');
    const faults = [
      ...everyCardIsInOneZone(game.state),
      ...oneQuestionIsPending(game),
      ...boardIsCurrent(game),
      ...nothingKeptIsStale(game),
      ...nobodyWhoIsOutActs(game),
      ...(isInTurn ? builderIsAlone(game) : []),
      ...pointsHaveReasons(game.state, states),
      ...(earlier ? noCardIsLost(earlier, game.state) : []),
      ...(earlier && isInTurn ? buildUpLeavesOthersAlone(earlier, game.state) : []),
    ];
    return faults.map((fault) => `Table ${table + 1}, turn ${game.state.turn.number}, ${game.position}: ${fault}`);
  });
}

function nameOf(state: GameState, id: EntityId): string {
  if (isPlayer(id)) return state.seats[id]?.name ?? `player ${id}`;
  const object = state.objects[slotOf(id)];
  return `${object?.card ?? object?.copied?.name ?? 'object'} (${id})`;
}

function everyCardIsInOneZone(state: GameState): string[] {
  const faults: string[] = [];
  const listed = new Uint8Array(state.objects.length);
  const visit = (ids: readonly ObjectId[], zone: Zone, owner?: PlayerId) => {
    for (const id of ids) {
      const object = state.objects[slotOf(id)];
      const isThere = object?.id === id && object.zone === zone && (owner === undefined || object.owner === owner);
      if (!isThere) faults.push(`a ${zone} lists ${nameOf(state, id)}, which is not there`);
      else if (listed[slotOf(id)]) faults.push(`${nameOf(state, id)} is listed twice`);
      else listed[slotOf(id)] = 1;
    }
  };
  visit(state.battlefield, 'battlefield');
  visit(state.stack, 'stack');
  for (const [owner, player] of state.players.entries())
    for (const zone of PLAYER_ZONES) visit(player[zone], zone, owner);
  for (const { id, kind, zone } of state.objects) {
    if (kind === 'card' && zone !== 'none' && !listed[slotOf(id)]) faults.push(`no ${zone} lists ${nameOf(state, id)}`);
  }
  return faults;
}

/** The engine keeps the result of the layers for as long as it can. */
function boardIsCurrent(game: Game): string[] {
  if (!game.board) return [];
  const afresh = fork(game);
  afresh.board = null;
  const digest = ({ changed, rules, replacements, triggers, usable }: Board) =>
    JSON.stringify([
      [...(changed ?? [])].map(([id, { controller, face }]) => [
        id,
        controller,
        { ...face, abilities: face.abilities.length },
      ]),
      [...rules, ...replacements, ...triggers].map(({ scope }) => [scope.self, scope.you]),
      usable,
    ]);
  return digest(boardOf(game)) === digest(boardOf(afresh)) ? [] : ['the continuous effects are out of date'];
}

/** The engine keeps much with each object. It is slow to do without, so this does at one moment of priority in four. */
function nothingKeptIsStale(game: Game): string[] {
  if (game.question?.kind !== 'priority' || game.state.timestamp % 4 > 0) return [];
  const afresh = fork(game, { ...game.state, objects: game.state.objects.map(copyObject) });
  const overdue = check(afresh).permanents.map(({ id, rule }) => `${rule} applies to ${nameOf(game.state, id)}`);
  return [...overdue, ...optionsAreThoseOfTrials(game, afresh)];
}

/** Most options are listed without a trial cast. */
function optionsAreThoseOfTrials(game: Game, afresh: Game): string[] {
  return game.state.present.flatMap((player) => {
    const [listed, tried] = [optionsOf(game, player), optionsOf(afresh, player, Number.POSITIVE_INFINITY, true)];
    const digest = (options: PriorityOption[] = []) => new Set(options.map((option) => JSON.stringify(option)));
    return [...digest(listed).symmetricDifference(digest(tried))].map((option) => {
      const where = digest(tried).has(option) ? 'a trial' : 'the list';
      return `only ${where} has ${option} for ${nameOf(game.state, JSON.parse(option).action.card)}`;
    });
  });
}

function noCardIsLost(earlier: GameState, state: GameState): string[] {
  if (earlier.objects === state.objects || earlier.eliminations.length !== state.eliminations.length) return [];
  const [had, has] = [cardsByOwner(earlier), cardsByOwner(state)];
  return earlier.order
    .filter((player) => earlier.turn.number > 0 && isInGame(earlier, player) && had[player] !== has[player])
    .map((player) => `${nameOf(state, player)} owned ${had[player]} cards, and now owns ${has[player]}`);
}

function cardsByOwner({ seats, objects, phasedOut }: GameState): number[] {
  const counts = seats.map(() => 0);
  const asides = new Set(phasedOut.flatMap(({ ids }) => ids));
  for (const { memory } of objects) if (memory.merged) for (const id of memory.merged) asides.add(id);
  for (const { id, kind, zone, owner } of objects) {
    if (kind === 'card' && (zone !== 'none' || asides.has(id))) counts[owner] = (counts[owner] ?? 0) + 1;
  }
  return counts;
}

function oneQuestionIsPending({ state, question }: Game): string[] {
  if (state.result) return question ? [`the game is over, but ${question.kind} is asked`] : [];
  return question ? [] : ['nothing is asked'];
}

function nobodyWhoIsOutActs(game: Game): string[] {
  const { state, question } = game;
  // A game that is over stays as it ended.
  if (state.result) return [];
  const faults: string[] = [];
  if (question && !isInGame(state, question.player))
    faults.push(`${nameOf(state, question.player)} is out, but is asked`);
  for (const player of state.present)
    if (!isInGame(state, player)) faults.push(`${nameOf(state, player)} is out, but present`);
  // A card that returns as its jailer leaves the game may ask something while the rest is still leaving.
  for (const id of question?.kind === 'priority' ? [...state.battlefield, ...state.stack] : []) {
    const object = state.objects[slotOf(id)];
    if (object?.id !== id) continue;
    const isOwnerOut = object.kind !== 'ability' && !isInGame(state, object.owner);
    if (isOwnerOut || !isInGame(state, controllerOf(game, id)))
      faults.push(`${nameOf(state, id)} belongs to a player who is out`);
  }
  return faults;
}

/** E8, in both directions: what happens and what is offered concerns the builder alone. */
function builderIsAlone({ state, question }: Game): string[] {
  if (state.turn.kind !== 'buildUp' || state.result) return [];
  const builder = state.turn.player;
  const isForeign = (id: EntityId): boolean => {
    if (isPlayer(id)) return id !== builder;
    const object = state.objects[slotOf(id)];
    return object?.id === id && object.owner !== builder;
  };
  const involved = [
    ...state.present,
    ...state.stack,
    ...(state.combat?.attackers.map(({ defendingPlayer }) => defendingPlayer) ?? []),
    ...state.history.flatMap(({ subject, player, source, by }) => [subject, player, source ?? builder, by ?? builder]),
    ...(question ? [question.player, ...offeredBy(question)] : []),
  ];
  return [...new Set(involved.filter(isForeign))].map((id) => `a build-up turn involves ${nameOf(state, id)}`);
}

function offeredBy(question: Question): readonly EntityId[] {
  if (question.kind === 'targets') return question.slots.flatMap(({ candidates }) => candidates);
  if (question.kind === 'player') return question.options;
  return question.kind === 'cards' ? question.candidates : [];
}

function buildUpLeavesOthersAlone(earlier: GameState, state: GameState): string[] {
  const [from, to] = [earlier.turn, state.turn];
  const isOneBuildUp =
    from.buildUp > 0 && to.player === from.player && to.buildUp - from.buildUp === to.number - from.number;
  if (!isOneBuildUp) return [];
  const differs = (a: unknown, b: unknown) => a !== b && JSON.stringify(a) !== JSON.stringify(b);
  const players = earlier.order.filter(
    (player) =>
      player !== from.player &&
      (differs(earlier.seats[player], state.seats[player]) || differs(earlier.players[player], state.players[player])),
  );
  const objects = earlier.objects.filter(
    (object, slot) => object.owner !== from.player && object.zone !== 'none' && differs(object, state.objects[slot]),
  );
  const faults = [...players, ...objects.map(({ id }) => id)].map(
    (id) => `a build-up turn has changed ${nameOf(state, id)}`,
  );
  return earlier.direction === state.direction ? faults : [...faults, 'a build-up turn has changed the direction'];
}

function pointsHaveReasons(state: GameState, states: readonly GameState[]): string[] {
  return state.seats.flatMap(({ name, points }, player) => {
    const reasons = awardsOf(states, player).reduce((sum, award) => sum + award.points, 0);
    return reasons === points ? [] : [`${name} has ${points} points, but reasons for ${reasons}`];
  });
}
