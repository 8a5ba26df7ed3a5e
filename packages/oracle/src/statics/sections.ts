import {
  type Ability,
  activated,
  always,
  asLongAs,
  beginningOf,
  type Change,
  type Comparison,
  type Condition,
  type Effect,
  enters,
  has,
  is,
  modify,
  when,
} from '@uhrwerk/engine/cards';
import {
  later,
  map,
  optional,
  type Phrase,
  phrase,
  rule,
  series,
  several,
  token,
  withWords,
} from '../language/index.ts';
import { ability } from '../lines.ts';
import { condition, mana, not, numeral, size } from '../nouns/index.ts';
import type { Paragraph } from '../text/normalize.ts';
import { both } from '../triggers/occurrence.ts';

const SECTION = /^LEVEL \d|: Level \d$|^STATION \d|^\d+\+ \|/;
const DIE_RESULT = /^\d+(?:[—–-]\d+|\+)? \| /;

/**
 * Joins, with ` ¶ `, the paragraphs that only make sense together: a level of a leveler, a Class or a station card
 * with what it gives, and a roll of a die with its results.
 */
export function joinSections(paragraphs: readonly Paragraph[]): readonly Paragraph[] {
  const joined: Paragraph[] = [];
  let isInSection = false;
  for (const { printed, text: short } of paragraphs) {
    const text = spelledOut(short);
    const last = joined.at(-1);
    const isResult = DIE_RESULT.test(text) && /\bd\d+\b/.test(last?.text ?? '');
    if (last && (isInSection || isResult)) {
      joined[joined.length - 1] = { printed: `${last.printed}\n${printed}`, text: `${last.text} ¶ ${text}` };
    } else {
      joined.push({ printed, text });
      isInSection = SECTION.test(text);
    }
  }
  return joined;
}

const SAME_IS_TRUE = /(?:^(?:At|When)[^,]*, |^|\. )([^.]*)\. The same is true for ((?:[a-z ]+, )+and [a-z ]+)$/;
const REPEATED_KEYWORD = /\b(flying|first strike)\b.*\b\1\b/;

/** "The same is true for haste and trample" says the sentence before it again for each of them. */
function spelledOut(text: string): string {
  const [, sentence = '', list = ''] = (text.includes('The same is true') && SAME_IS_TRUE.exec(text)) || [];
  const keyword = REPEATED_KEYWORD.exec(sentence)?.[1];
  if (!keyword) return text;
  const others = list.split(/, (?:and )?/).map((other) => sentence.replaceAll(keyword, other));
  return [text.slice(0, text.lastIndexOf('. The same is true')), ...others].join('. ');
}

type Abilities = readonly Ability[];

/** A paragraph within another, which knows nothing of its neighbours. It is no section itself. */
const inner: Phrase<Abilities> = rule(() => [
  map(later(withWords(ability)), (meaning, context) => {
    const { value, words } = context.aside(meaning);
    return words.includes('¶') || words.includes('|') ? context.refuse('a section in a section') : value;
  }),
]);

const paragraphs: Phrase<Abilities> = rule(() => [map(several(inner, '¶'), (each) => each.flat())]);

/** A static ability keeps its place in the layers, so it takes the condition itself. */
function onlyWhile(wanted: Condition, abilities: Abilities, ...changes: readonly Change[]): Abilities {
  const isOwn = (each: Ability) => each.kind === 'static' && !each.keyword;
  const granted = abilities.filter((each) => !isOwn(each));
  const all = granted.length > 0 ? [...changes, has(granted)] : changes;
  return [
    ...(all.length > 0 ? [asLongAs(wanted, modify('self', ...all))] : []),
    ...abilities.flatMap((each) =>
      each.kind === 'static' && isOwn(each) ? { ...each, condition: both(each.condition, wanted) } : [],
    ),
  ];
}

const hasCounters = (counter: string, range: Comparison): Condition => ({
  kind: 'compare',
  amount: { kind: 'counters', counter, of: 'self' },
  ...range,
});

const range: Phrase<Comparison> = rule<Comparison>(() => [
  phrase`${numeral} +`.to((atLeast) => ({ atLeast })),
  token((text) => {
    const [, from, to] = /^(\d+)-(\d+)$/.exec(text) ?? [];
    return to ? { atLeast: Number(from), atMost: Number(to) } : undefined;
  }),
]);

/** 711.2. */
const level: Phrase<Abilities> = rule(() => [
  phrase`level ${range} ¶ ${size} ${optional(phrase`¶ ${paragraphs}`)}`.to((levels, [power, toughness], given = []) =>
    onlyWhile(hasCounters('level', levels), given, { kind: 'setSize', power, toughness }),
  ),
]);

const station = rule(() => [
  phrase`[station] ${range} ${token((text) => text === '¶' || text === '|' || undefined)} ${paragraphs}`.to(
    (charge, _, given) => ({ charge, given }),
  ),
]);

const marked = (mark: string): Condition => is('self', { marked: mark });
const becomes = (mark: string): Effect => ({ kind: 'mark', what: 'self', mark });

/** 716.2a. */
const classLevel: Phrase<Abilities> = rule(() => [
  phrase`${mana} : level ${numeral} ¶ ${paragraphs}`.to((cost, number, given) => {
    const isReached = marked(`level ${number}`);
    const condition = number > 2 ? both(marked(`level ${number - 1}`), not(isReached)) : not(isReached);
    const gain = { ...activated([cost], becomes(`level ${number}`)), sorcerySpeed: true, condition } as const;
    return [gain, ...onlyWhile(isReached, given)];
  }),
]);

const anchorWord = token((text) => (/^[A-Z][a-z]+$/.test(text) ? text : undefined));

/** The abilities that a permanent has only at some stage of its life. */
export const section: Phrase<Abilities> = rule<Abilities>(() => [
  map(several(level, '¶'), (each) => each.flat()),
  map(several(classLevel, '¶'), (each) => each.flat()),
  // 721.2. The size belongs to the last symbol.
  map(several(station, '¶'), (each, { face }) =>
    each.flatMap(({ charge, given }, index) => {
      const comesAlive = index === each.length - 1 && face.power !== null;
      const changes: Change[] = comesAlive ? [{ kind: 'addTypes', types: ['creature'] }] : [];
      return onlyWhile(hasCounters('charge', charge), given, ...changes);
    }),
  ),
  // 719.3
  phrase`to solve — ${condition}`.to((wanted) => [
    { ...when(beginningOf('end', 'you'), becomes('solved')), condition: both(wanted, not(marked('solved'))) },
  ]),
  phrase`solved — ${inner}`.to((given) => onlyWhile(marked('solved'), given)),
  // 614.12c. The bullets stand in the order of their words.
  phrase`as ~ enters, choose ${series(anchorWord, 'or')} ${several(phrase`• ${inner}`)}`.to((words, given, context) => {
    if (words.length !== given.length) context.refuse('an anchor word without its ability');
    const options = Object.fromEntries(words.map((word) => [word, [becomes(word)]]));
    const rewrite = { kind: 'first', effects: [{ kind: 'option', options }] } as const;
    return [
      always({ kind: 'replace', event: enters('self'), rewrite }),
      ...words.flatMap((word, index) => onlyWhile(marked(word), given[index] ?? [])),
    ];
  }),
]);
