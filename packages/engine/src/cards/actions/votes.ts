import type { Effect, Effects } from '../effects.ts';
import type { Amount, Ref } from '../selectors.ts';
import { bound } from '../words/index.ts';

export const votesFor = (word: string): Amount => ({ kind: 'noted', name: `votes for ${word}` });

/** 701.38a, starting with you. */
export function vote(words: readonly string[]): Effects {
  const count = (word: string): Effects => [
    { kind: 'note', amount: { kind: 'sum', of: [votesFor(word), 1] }, as: `votes for ${word}` },
  ];
  const options = Object.fromEntries(words.map((word) => [word, count(word)]));
  const round = (of: Ref): Effect => ({
    kind: 'each',
    of,
    as: 'voter',
    effects: [{ kind: 'option', player: bound('voter'), options }],
  });
  return [round('you'), round('opponents')];
}
