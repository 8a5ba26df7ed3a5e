import { type CardSource, type Game, objectAt, type PriorityAction, type Settings } from '@uhrwerk/engine';
import { isAtRest } from '../run/attempt.ts';
import { type CardVerb, defaultActor, isWorthTrying } from '../run/card-actions.ts';
import { fitting, givenName, pinnedName, plainName } from '../run/names.ts';
import { cardsOf, setupOf } from '../run/setup.ts';
import { FORMAT_VERSION, type Name, type Scenario } from '../scenario.ts';
import type { Action } from '../script.ts';
import { abilityNumber, CastingRecord } from './casting-keys.ts';
import { type Deed, deedsOf, isIntervention, lastOf } from './deeds.ts';
import { interjectionOf } from './interjections.ts';
import { summarize } from './passes.ts';
import { recordQuestions } from './questions.ts';
import { type Move, retrace } from './retrace.ts';

export type { Move };

export interface RecordOptions {
  readonly cards: CardSource;
  /** Those that the game was created with. */
  readonly settings?: Partial<Settings>;
}

/**
 * The set-up of `base`, with a script that replays to where the moves led. An action that is still under way goes to
 * `timeline.unfinished`, and one in which the engine threw ends the script.
 */
export function recordScenario(
  base: Scenario,
  moves: readonly Move[],
  { cards, settings = {} }: RecordOptions,
): Scenario {
  const { script: _script, timeline: _timeline, ...situation } = base;
  const { done, unfinished } = deedsOf(retrace(setupOf(base, cards), moves, cardsOf(base, cards), settings));
  const hasTwoTables = base.players.some(({ table }) => table === 2);
  const [pending] = actionsOf(unfinished, hasTwoTables);
  const script = actionsOf(done, hasTwoTables);
  return { version: FORMAT_VERSION, ...situation, script, ...(pending && { timeline: { unfinished: pending } }) };
}

const isPass = ([{ input }]: Deed): boolean => input.type === 'pass';

function actionsOf(deeds: readonly Deed[], hasTwoTables: boolean): Action[] {
  const actions: Action[] = [];
  for (let index = 0; index < deeds.length; ) {
    const deed = deeds[index] as Deed;
    const { table } = deed[0];
    let end = index + 1;
    const isInRow = (next: Deed | undefined) => next !== undefined && isPass(next) && next[0].table === table;
    while (isPass(deed) && isInRow(deeds[end])) end++;
    const summary = isPass(deed) ? summarize([deed, ...deeds.slice(index + 1, end)]) : null;
    const covered = deeds.slice(index, index + (summary?.covers ?? 1));
    const action = summary ? { ...summary.action, ...recordQuestions(covered.flat()) } : actionOf(deed);
    actions.push(hasTwoTables ? { ...action, table: table === 0 ? 1 : 2 } : action);
    index += covered.length;
  }
  return actions;
}

function actionOf(deed: Deed): Action {
  const [{ before: game, input }] = deed;
  if (isIntervention(input) && isAtRest(game)) return { ...interjectionOf(game, input), ...recordQuestions(deed) };
  if (input.type !== 'cast' && input.type !== 'play' && input.type !== 'activate') {
    return { settle: true, ...recordQuestions(deed) };
  }
  const ability = input.type === 'activate' ? abilityNumber(game, input.card, input.ability ?? 0) : null;
  const verb = ability?.special ? 'special' : input.type;
  const own = new CastingRecord('action', ability && ability.nth > 1 ? ability.nth : undefined);
  const questions = recordQuestions(deed, own);
  const { refusal } = lastOf(deed);
  const rejected = refusal !== null && refusal.code !== 'casterLeft' && ((verb !== 'play' && refusal.step) || true);
  const player = game.question?.player ?? 0;
  return {
    [verb]: cardName(game, verb, input, rejected !== false),
    ...(defaultActor(game, objectAt(game, input.card)) !== player && { by: plainName(game, player) }),
    ...own.keys,
    ...questions,
    ...(rejected && { rejected }),
  } as Action;
}

/** The runner tries the cards of a name in turn, so the plain name will do only for the first, if it is allowed. */
function cardName(
  game: Game,
  verb: CardVerb,
  input: Exclude<PriorityAction, { type: 'pass' }>,
  isRefused: boolean,
): Name {
  const faces = game.cards.get(objectAt(game, input.card).card ?? '')?.faces ?? [];
  const face = 'face' in input && faces.length > 1 ? faces[input.face ?? -1]?.name : undefined;
  const given = face === undefined ? givenName(game, input.card) : null;
  const plain = face ?? plainName(game, input.card);
  const isFirst = fitting(game, plain).find((object) => isWorthTrying(object, verb))?.id === input.card;
  return given ?? (isFirst && !isRefused ? plain : pinnedName(game, input.card, plain));
}
