import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { face } from '../test/cards.ts';
import { readCard } from './compile.ts';
import { namesGivenIn, namesUsedIn } from './language/index.ts';
import { MAX_WORDS } from './language/read.ts';

const BEGINNINGS = [
  '',
  '',
  'When this creature enters, ',
  'Whenever another creature dies, ',
  '{X}, {T}, Sacrifice a creature: ',
  'Choose one —\n• ',
];
const SUBJECTS = [
  '',
  '',
  'you may ',
  'each opponent ',
  'target player ',
  'that player may ',
  'for each land, ',
  'if you do, ',
  'if it is red, ',
  'until end of turn, ',
];
const NOUNS = [
  'it',
  'them',
  'target creature',
  'each other Elf you control',
  'that card',
  'the rest',
  'a land you control',
  'up to X target cards from a single graveyard',
  'the top two cards of your library',
];
const VERBS = [
  'destroy @',
  'exile @',
  'reveal @',
  'put @ into your hand',
  'draws X cards',
  'draw that many cards',
  '@ gets +X/+X until end of turn',
  '@ deals damage equal to its power to @',
  'put a +1/+1 counter on @',
  'create a token that is a copy of @',
  'choose @',
];
const ENDINGS = [
  '. ',
  '. ',
  '. ',
  ' and ',
  ', then ',
  ' instead. ',
  ' unless they pay {1}. ',
  ', where X is its power. ',
  ' at the beginning of the next end step. ',
  '.\n',
];

const any = (choices) => fc.constantFrom(...choices);

const clause = fc
  .tuple(any(SUBJECTS), any(VERBS), any(NOUNS), any(NOUNS), any(ENDINGS))
  .map(([subject, verb, first, second, ending]) => subject + verb.replace('@', first).replace('@', second) + ending);

const plausible = fc
  .tuple(any(BEGINNINGS), fc.array(clause, { minLength: 1, maxLength: 4 }))
  .map(([start, clauses]) => start + clauses.join(''));

const words = [BEGINNINGS, SUBJECTS, NOUNS, VERBS, ENDINGS].flat().flatMap((each) => each.split(' '));
const jumbled = fc
  .array(
    fc.oneof(
      { arbitrary: any(words), weight: 12 },
      any(['"', '(', '{', '¶', 'constructor', '__proto__']),
      fc.string({ unit: 'binary', maxLength: 4 }),
    ),
    { maxLength: 30 },
  )
  .map((each) => each.join(' '));

const reading = (heading, text) => readCard({ name: 'Example', layout: 'normal', card_faces: [face(heading, text)] });
const headings = any([
  'Example {X}{R} Instant',
  'Example {1} Legendary Creature — Elf 1/1',
  'Example {1} Enchantment — Aura',
]);

test('any text is either read, with every name that it looks up given, or marked as unread', async () => {
  let automated = 0;
  const isSound = fc.property(headings, fc.oneof(plausible, plausible, jumbled), (heading, text) => {
    const { card, faces } = reading(heading, text);
    const given = namesGivenIn(card.faces);
    expect(namesUsedIn(card.faces).filter((name) => name.startsWith('#') && !given.includes(name))).toEqual([]);
    expect(card.unread).toEqual(faces.flat().flatMap((line) => (line.stop ? line.text : [])));
    if (card.unread.length === 0) automated++;
  });
  await fc.assert(isSound, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) });
  expect(automated).toBeGreaterThan(50);
}, 600_000);

test.each([
  ['Destroy ', 'creatures and '],
  ['Destroy target ', 'other red Elf or '],
  ['', 'you may draw a card, '],
  ['', 'if you control an Elf, '],
  ['Destroy target ', 'creature attached to a '],
  ['', 'it gains "When it dies, '],
  ['', 'draw a card. When you do, '],
  ['Draw cards equal to ', 'twice X plus '],
])('the most ambiguous text that is let in comes to an end: %s%s…', (start, piece) => {
  const text = `${start}${piece.repeat(Math.floor((MAX_WORDS - 8) / piece.match(/\w+|\S/g).length))}that Wall.`;
  expect(reading('Example {X} Instant', text).card.unread).toEqual([text]);
});

test('a longer paragraph is left unread', () => {
  expect(reading('Example {1} Instant', 'Draw a card. '.repeat(MAX_WORDS)).faces[0][0].stop.reason).toBe(
    `over ${MAX_WORDS} words`,
  );
});
