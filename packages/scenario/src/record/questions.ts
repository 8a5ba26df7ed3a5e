import type { Answer, Game, ManaAnswer, PayAnswer, Question } from '@uhrwerk/engine';
import { isAtRest } from '../run/attempt.ts';
import { isChoice } from '../run/casting.ts';
import { answerKindOf, defaultAnswer, hasDefault, isEmpty, isSame } from '../run/decode.ts';
import type { ActionKeys, Meanwhile } from '../script.ts';
import { CastingRecord } from './casting-keys.ts';
import { isIntervention } from './deeds.ts';
import { encode } from './encode.ts';
import { interjectionOf } from './interjections.ts';
import type { Sent } from './retrace.ts';

interface Given {
  readonly kind: string;
  readonly value: unknown;
  /** The runner would answer the same by itself. */
  readonly isDefault: boolean;
}

/** The `answers` and `meanwhile` of one action. The choices of the spell or ability that it begins go to `own`. */
export function recordQuestions(
  inputs: readonly Sent[],
  own?: CastingRecord,
): Pick<ActionKeys, 'answers' | 'meanwhile'> {
  const given: Given[] = [];
  const meanwhile: Meanwhile[] = [];
  const asked = new Map<string, number>();
  const castings = new Map(own ? [[1, own]] : []);

  function castingAt(depth: number): CastingRecord {
    const known = castings.get(depth);
    if (known) return known;
    const record = new CastingRecord('effect');
    given.push({ kind: 'casting', value: record, isDefault: false });
    castings.set(depth, record);
    return record;
  }

  function record(game: Game, question: Question, answer: Answer): void {
    const { frames } = game.state;
    for (const depth of castings.keys()) if (frames[depth - 1]?.kind !== 'proposal') castings.delete(depth);
    const frame = frames.at(-1);
    const casting = frame?.kind === 'proposal' ? castingAt(frames.length) : null;
    if (casting && frame?.kind === 'proposal' && question.kind === 'mana') {
      const nested = casting.findMana(game, question, frame, answer as ManaAnswer);
      if (nested) castings.set(frames.length + 1, nested);
    } else if (casting && question.kind === 'pay') casting.pay(game, question, answer as PayAnswer);
    else if (casting && isChoice(question)) casting.choose(game, question, answer);
    else if (question.kind !== 'attackers' && question.kind !== 'blockers' && !isEmpty(question)) {
      const isDefault = hasDefault(question) && isSame(defaultAnswer(question), answer);
      for (const value of encode(game, question, answer))
        given.push({ kind: answerKindOf(question), value, isDefault });
    }
  }

  for (const { before, input } of inputs) {
    const { question } = before;
    if (!question || isAtRest(before)) continue;
    const nth = (asked.get(question.kind) ?? 0) + 1;
    if (isIntervention(input))
      meanwhile.push({ at: question.kind, ...(nth > 1 && { nth }), ...interjectionOf(before, input) });
    if (input.type !== 'answer') continue;
    asked.set(question.kind, nth);
    record(before, question, input.value);
  }
  const answers = needed(given).map(({ kind, value }) => ({
    [kind]: value instanceof CastingRecord ? value.keys : value,
  }));
  return { ...(answers.length > 0 && { answers }), ...(meanwhile.length > 0 && { meanwhile }) };
}

/** A question takes the first unused answer of its kind, so a default may be left out only after the last that is none. */
function needed(given: readonly Given[]): Given[] {
  const last = new Map(given.flatMap(({ kind, isDefault }, index) => (isDefault ? [] : [[kind, index] as const])));
  return given.filter(({ kind }, index) => index <= (last.get(kind) ?? -1));
}
