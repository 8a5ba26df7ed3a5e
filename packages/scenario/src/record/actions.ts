import { type Game, objectAt, type PriorityAction } from '@uhrwerk/engine';
import { isAtRest } from '../run/attempt.ts';
import { type CardVerb, defaultActor, isWorthTrying } from '../run/card-actions.ts';
import { fitting, givenName, pinnedName, plainName } from '../run/names.ts';
import type { Name, Unfinished } from '../scenario.ts';
import type { Action } from '../script.ts';
import { abilityNumber, CastingRecord } from './casting-keys.ts';
import { type Deed, isIntervention, lastOf } from './deeds.ts';
import { interjectionOf } from './interjections.ts';
import { summarize } from './passes.ts';
import { recordQuestions } from './questions.ts';
import type { Sent } from './retrace.ts';

/** An entry of a script, and the inputs that it stands for. */
export interface Recorded<Entry = Action> {
  readonly entry: Entry;
  readonly sent: Deed;
}

const isPass = (deed: Deed | undefined): boolean => deed?.[0].input.type === 'pass';

/** Turns deeds into actions. It remembers them, because a game is written down again after each input. */
export class Actions {
  readonly #hasTwoTables: boolean;
  readonly #known = new WeakMap<Sent, Recorded & { readonly covers: number; readonly rowEnd: Sent }>();

  constructor(hasTwoTables: boolean) {
    this.#hasTwoTables = hasTwoTables;
  }

  of(deeds: readonly Deed[]): Recorded[] {
    const actions: Recorded[] = [];
    for (let index = 0, end = 0; index < deeds.length;) {
      const deed = deeds[index] as Deed;
      end = Math.max(end, index + 1);
      while (isPass(deed) && isPass(deeds[end]) && deeds[end]?.[0].table === deed[0].table) end++;
      const action = this.#first([deed, ...deeds.slice(index + 1, end)]);
      actions.push(action);
      index += action.covers;
    }
    return actions;
  }

  unfinished(deed: Deed): Recorded<Unfinished> {
    const open = lastOf(deed).after?.question?.kind ?? 'priority';
    const nth =
      deed.filter(({ before, input }) => input.type === 'answer' && before.question?.kind === open).length + 1;
    return { entry: { ...this.#first([deed]).entry, open, ...(nth > 1 && { nth }) }, sent: deed };
  }

  /** `row` is one deed, or passes at one table. */
  #first(row: readonly [Deed, ...Deed[]]) {
    const [deed] = row;
    const rowEnd = lastOf(row.at(-1) ?? deed);
    const known = this.#known.get(deed[0]);
    if (known?.rowEnd === rowEnd) return known;
    const summary = isPass(deed) ? summarize(row) : null;
    const covers = summary?.covers ?? 1;
    const sent: Deed = [...deed, ...row.slice(1, covers).flat()];
    const action = summary ? { ...summary.action, ...recordQuestions(sent) } : actionOf(deed);
    const entry: Action = this.#hasTwoTables ? { ...action, table: deed[0].table === 0 ? 1 : 2 } : action;
    const recorded = { entry, sent, covers, rowEnd };
    this.#known.set(deed[0], recorded);
    return recorded;
  }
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
