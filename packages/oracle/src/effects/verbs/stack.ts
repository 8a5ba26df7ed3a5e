import type { Amount, Effects } from '@uhrwerk/engine/cards';
import { oneOf, optional, type Phrase, phrase, rule } from '../../language/index.ts';
import { forEach, number, objects } from '../../nouns/index.ts';
import { actorOf, resultOf } from './results.ts';

export const howOften: Phrase<Amount> = rule<Amount>(() => [
  oneOf({ once: 1, twice: 2 }),
  phrase`${number} times`,
  forEach,
]);

const andNewTargets = phrase`[,] and [you] may choose (new targets|a new target) for (the|that) (copy|copies)`.as(true);

export const stackVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`counter ${objects}`.to((what, context) => [{ kind: 'counter', what, as: resultOf('countered', context) }]),
  phrase`(copy|copies) ${objects} ${optional(howOften)} ${optional(andNewTargets)}`.to(
    (what, count, newTargets, context) => {
      const nouns = context.recall(({ ref }) => ref === what)?.nouns ?? [];
      const isOnStack = what === 'self' || nouns.includes('spell') || nouns.includes('ability');
      if (isOnStack) return [{ kind: 'copy', what, count, newTargets, player: actorOf(context) }];
      if (count || !nouns.includes('card')) context.refuse('a copy of what');
      return [
        {
          kind: 'copyCards',
          what,
          as: context.bind({ nouns: ['copy', 'card'], plural: context.mentions.at(-1)?.plural }),
        },
      ];
    },
  ),
  phrase`choose new targets for ${objects}`.to((what) => [{ kind: 'retarget', what }]),
]);
