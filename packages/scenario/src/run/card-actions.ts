import {
  activatedAbilitiesOf,
  castableFaces,
  controllerOf,
  type Game,
  type GameObject,
  type PlayerId,
  type PriorityAction,
  slotOf,
  tableOf,
} from '@uhrwerk/engine';
import type { Name } from '../scenario.ts';
import { type ActionKeys, type CardAction, type CastingKeys, listOf } from '../script.ts';
import { type Attempt, tablesOf } from './attempt.ts';
import { abilityIndex, basicAbilityIndex, Casting } from './casting.ts';
import { Failed, Refused, UnknownName } from './failure.ts';
import { faceNamed, fitting } from './names.ts';
import { passTo } from './passing.ts';
import { requirePlayer } from './placements.ts';

export const CARD_VERBS = ['cast', 'activate', 'play', 'special'] as const;
export type CardVerb = (typeof CARD_VERBS)[number];

type Keys = CardAction & ActionKeys & CastingKeys;

/** Whether step 1 could possibly allow it. */
export const isWorthTrying = ({ zone }: GameObject, verb: CardVerb): boolean =>
  zone !== 'none' && (verb === 'activate' || verb === 'special' || (zone !== 'battlefield' && zone !== 'stack'));

export const defaultActor = (game: Game, { id, zone, owner }: GameObject): PlayerId =>
  zone === 'battlefield' || zone === 'stack' ? controllerOf(game, id) : owner;

/** Of the objects that the name fits, this takes the first that gets past step 1, or else the first of all. */
export function actWithCard(attempt: Attempt, verb: CardVerb, entry: Keys): void {
  const name = (entry as unknown as Record<CardVerb, Name>)[verb];
  const all = candidatesOf(attempt, name, entry);
  const [first] = all;
  if (!first) throw new UnknownName(name);
  const announceWith = (candidate: Candidate) => announce(attempt, verb, name, entry, candidate);
  const worthTrying = all.length > 1 ? distinct(all.filter(({ object }) => isWorthTrying(object, verb))) : [];
  if (!worthTrying.some((candidate) => succeeds(attempt, () => announceWith(candidate)))) announceWith(first);
  attempt.settle();
}

interface Candidate {
  readonly table: number;
  readonly object: GameObject;
}

function candidatesOf({ match }: Attempt, name: Name, { by, table }: ActionKeys): Candidate[] {
  const games = tablesOf(match);
  const states = games.map(({ state }) => state);
  const seated = by === undefined ? undefined : tableOf(states, requirePlayer(match.state.seats, by));
  const only = table === undefined ? seated : table - 1;
  return games.flatMap((game, index) =>
    (only ?? index) === index ? fitting(game, name).map((object) => ({ table: index, object })) : [],
  );
}

/** One card stands for its like in the same library or hand. */
function distinct(candidates: readonly Candidate[]): Candidate[] {
  const seen = new Set<string>();
  return candidates.filter(({ table, object: { id, zone, owner } }) => {
    const kind = [table, zone === 'library' || zone === 'hand' ? `${zone} ${owner}` : id].join();
    return !seen.has(kind) && seen.add(kind);
  });
}

function succeeds(attempt: Attempt, announceIt: () => void): boolean {
  const undo = attempt.mark();
  try {
    announceIt();
    return true;
  } catch (thrown) {
    const step = thrown instanceof Refused ? (thrown.refusal.step ?? 'announce') : null;
    const isUnanswered = thrown instanceof Failed && thrown.failure.kind === 'unanswered';
    if (step !== 'announce' && !isUnanswered) throw thrown;
    undo();
    return false;
  }
}

function announce(attempt: Attempt, verb: CardVerb, name: Name, entry: Keys, { table, object }: Candidate): void {
  attempt.table = table;
  const { seats } = attempt.game.state;
  passTo(attempt, entry.by === undefined ? defaultActor(attempt.game, object) : requirePlayer(seats, entry.by));
  // Passing may have let something resolve, and so have moved the card.
  const now = attempt.game.state.objects[slotOf(object.id)];
  const { id } = now?.serial === object.serial ? now : object;
  const color = listOf(entry.color)[0] ?? attempt.answers.color;
  const basic = verb === 'activate' ? basicAbilityIndex(attempt.game, id, entry.ability ?? 1, color) : undefined;
  if (basic !== undefined && entry.color === undefined)
    attempt.answers.take(attempt.game, 'color', controllerOf(attempt.game, id));
  const input: PriorityAction =
    basic !== undefined
      ? { type: 'activate', card: id, ability: basic }
      : inputOf(
          attempt.game,
          verb,
          id,
          faceNamed(attempt.game, name) ??
            fusedFace(attempt.game, name, id) ??
            (object.kind === 'copy' ? object.face : null),
          entry.ability ?? 1,
        );
  attempt.send(input, verb === 'play' ? undefined : new Casting(entry, 'action'));
}

function inputOf(game: Game, verb: CardVerb, card: number, face: number | null, nth: number): PriorityAction {
  if (verb === 'cast' || verb === 'play') return { type: verb, card, ...(face !== null && { face }) };
  if (verb === 'special' && face !== null && hasDoors(game, card))
    return { type: 'activate', card, ability: unlockIndex(game, card, face) };
  return { type: 'activate', card, ability: abilityIndex(game, card, nth, verb === 'special') };
}

/** `A // B` is the whole card, which fuse can cast. */
const fusedFace = (game: Game, name: Name, card: number): number | null =>
  name.includes('//') ? (castableFaces(game, card)[2] ?? null) : null;

const hasDoors = (game: Game, card: number): boolean =>
  activatedAbilitiesOf(game, card).some(({ keyword }) => keyword === 'unlock');

/** A door that is unlocked already gets an index that the engine refuses. */
function unlockIndex(game: Game, card: number, door: number): number {
  const all = activatedAbilitiesOf(game, card);
  const index = all.findIndex(
    ({ body }) => 'effects' in body && body.effects.some((effect) => effect.kind === 'unlock' && effect.door === door),
  );
  return index < 0 ? all.length : index;
}
