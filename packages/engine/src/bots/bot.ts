import type { Input } from '../run/inputs.ts';
import type { Answer, Question } from '../run/questions.ts';
import type { View } from './view.ts';

/** Plays one seat of one game. */
export type Answerer = (view: View, question: Question) => Input;

/** Called once for each game, with a seed for whatever it leaves to chance. */
export type Bot = (seed: number) => Answerer;

export const PASS: Input = { type: 'pass' };

export const answer = (value: Answer): Input => ({ type: 'answer', value });

/** What to send to a question that a bot has no opinion on. */
export function defaultInput(question: Question): Input {
  return question.kind === 'priority' || question.kind === 'paperTurn' ? PASS : answer(question.suggested);
}
