import { clash, type Effect, type Effects } from '@uhrwerk/engine/cards';
import { type Context, later, type Phrase, phrase, rule, several, token } from '../language/index.ts';
import { compared, noted, plus } from '../nouns/index.ts';
import { rowInstructions } from './sentences.ts';

const die = token((_, word) => (/^d(?:4|6|8|10|12|20|100)$/.test(word) ? Number(word.slice(1)) : undefined));

const playerOf = ({ actor }: Context) => (actor === 'you' ? undefined : actor);

function roll(sides: number, context: Context): Effects {
  const as = context.bind({ done: 'rolled', silent: true });
  if (context.thatMuch !== 'eventAmount') context.thatMuch = noted(as);
  return [{ kind: 'roll', player: playerOf(context), sides, as }];
}

export const chanceVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`flip[s] a coin`.to((context) => [
    { kind: 'flip', player: playerOf(context), as: context.bind({ done: 'won', silent: true }) },
  ]),
  phrase`clash with an opponent`.to((context) => clash(context.bind({ done: 'won', silent: true }))),
  phrase`roll[s] a ${die}`.to(roll),
  phrase`roll[s] a six-sided die`.to((context) => roll(6, context)),
  phrase`flip a coin until you lose a flip`.to((context) => {
    const [flip, wins] = [context.bind(), context.bind({ done: 'flips won', silent: true })];
    const effects: Effects = [
      { kind: 'flip', as: flip },
      { kind: 'note', amount: plus(noted(wins), noted(flip)), as: wins },
    ];
    return [
      { kind: 'note', amount: 1, as: flip },
      { kind: 'note', amount: 0, as: wins },
      { kind: 'repeat', times: 1000, while: compared(noted(flip), { atLeast: 1 }), effects },
    ];
  }),
]);

/** "1—9", "20", "15+". */
const results: Phrase<{ atLeast: number; atMost?: number }> = rule(() => {
  const figure = token((text) => (/^\d{1,3}$/.test(text) ? Number(text) : undefined));
  return [
    phrase`${figure} (—|–) ${figure}`.to((atLeast, atMost) => ({ atLeast, atMost })),
    phrase`${figure} +`.to((atLeast) => ({ atLeast })),
    phrase`${figure}`.to((only) => ({ atLeast: only, atMost: only })),
  ];
});

const BAR = token((text) => (text === '|' ? true : undefined));

/** 706.3. */
export const resultsTable: Phrase<Effects> = rule(() => [
  phrase`${several(phrase`¶ ${results} ${BAR} ${later(rowInstructions)}`.to((range, _, text) => ({ range, text })))}`.to(
    (rows, context) => {
      const ref = context.recall(({ done }) => done === 'rolled')?.ref;
      if (typeof ref !== 'object' || ref.kind !== 'bound') return context.refuse('results of no roll');
      const { mentions } = context;
      return rows.map(({ range, text }): Effect => {
        const { targets } = context;
        const yes = context.having({ mentions }, text);
        if (context.targets !== targets) context.refuse('a target among the results');
        return { kind: 'if', if: compared(noted(ref.name), range), yes };
      });
    },
  ),
]);
