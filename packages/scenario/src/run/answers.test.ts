import { activated, asLongAs, defineCard, draw, gainLife, has, modify, spell } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';
import { expect, test } from 'vitest';
import { playScenario } from './index.ts';

const failureOf = (card, ana, ...script) =>
  playScenario({ cards: [defineCard(card)], players: [{ name: 'Ana', ...ana }, { name: 'Ben' }], script }, starterCards)
    .failure;

const resolving = (effects, answers, expected) =>
  failureOf(
    { name: 'Fork', cost: '{0}', type: 'Sorcery', abilities: [spell(...effects)] },
    { hand: ['Fork', 'Shock'], battlefield: ['Island', 'Forest'], graveyard: ['Memnite'] },
    { cast: 'Fork' },
    { resolve: 'all', answers },
    { expect: expected },
  );
const either = (options) => [{ kind: 'option', options }];

test.each([
  [{ name: 'Bottom' }, 22],
  [{ modes: [1] }, 21],
  [{ cards: [] }, 21],
  [{ cards: ['Island'] }, 22],
])('top or bottom by %j', (answer, life) => {
  const place = either({ top: [gainLife(1)], bottom: [gainLife(2)] });
  expect(resolving(place, [answer], { life: { Ana: life } })).toBeNull();
});

test.each([
  [[{ cards: ['Forest'] }], 'Forest'],
  [[{ cards: ['Shock'] }], 'Shock'],
  [[{ name: 'discard' }], 'Shock'],
])('a way to pay by %j', (answers, paid) => {
  const ways = either({
    'discard a card': [{ kind: 'discard', player: 'you', count: 1 }],
    'sacrifice a land': [{ kind: 'edict', player: 'you', filter: { type: 'land' }, count: 1 }],
  });
  expect(resolving(ways, answers, { graveyard: { Ana: ['Memnite', 'Fork', paid] } })).toBeNull();
});

test('an amount to pay is a number', () => {
  const cost = [{ kind: 'life', amount: 'x', leastX: 0 }];
  expect(
    resolving([{ kind: 'pay', player: 'you', costs: [cost], yes: [] }], [{ may: true }, { number: 3 }], {
      life: { Ana: 17 },
    }),
  ).toBeNull();
});

test('words that fit two options choose neither', () => {
  const draws = either({ 'draw one': [draw(1)], 'draw two': [draw(2)] });
  expect(resolving(draws, [{ name: 'draw' }], {}).kind).toBe('refused');
});

test('"library and/or graveyard" needs no answer about the library', () => {
  const among = { kind: 'all', filter: { zone: 'graveyard' } };
  const search = { kind: 'choose', among, count: 1, orFewer: true, purpose: 'search', library: 'optional', as: 'it' };
  const take = { kind: 'move', what: { kind: 'bound', name: 'it' }, to: 'hand' };
  expect(resolving([search, take], [{ cards: ['Memnite'] }], { hand: { Ana: ['Shock', 'Memnite'] } })).toBeNull();
});

test.each([
  [{ answers: [{ color: 'U' }] }, '{U}'],
  [{ answers: [{ color: 'W' }] }, '{W}'],
  [{ color: 'U' }, '{U}'],
  [{ ability: 2 }, '{U}'],
])('a land of two basic types by %j', (keys, pool) => {
  const land = { name: 'Shore', type: 'Land — Plains Island' };
  const script = [{ activate: 'Shore', ...keys }, { expect: { pool: { Ana: pool } } }];
  expect(failureOf(land, { battlefield: ['Shore'] }, ...script)).toBeNull();
});

test('an ability goes by its printed place, though an earlier one is not there at this level', () => {
  const from = (atLeast, atMost, life) =>
    asLongAs(
      { kind: 'compare', amount: { kind: 'counters', of: 'self' }, atLeast, atMost },
      modify('self', has(activated(['{0}'], gainLife(life)))),
    );
  const card = { name: 'Pupil', type: 'Artifact', abilities: [from(1, 1, 1), from(2, 9, 5)] };
  const script = [{ activate: 'Pupil', ability: 2 }, { resolve: 'all' }, { expect: { life: { Ana: 25 } } }];
  expect(failureOf(card, { battlefield: [{ card: 'Pupil', counters: { level: 2 } }] }, ...script)).toBeNull();
});

test('a spell that is not prepared is refused, though another card has its name', () => {
  const faces = [
    { name: 'Pupil', type: 'Artifact' },
    { name: 'Shock', cost: '{0}', type: 'Instant' },
  ];
  expect(
    failureOf({ layout: 'prepare', faces }, { battlefield: ['Pupil'] }, { cast: 'Shock', rejected: true }),
  ).toBeNull();
});

test('an id selects no face, though some card has one of that name', () => {
  const faces = ['Rise', 'Fall'].map((name) => ({ name, cost: '{0}', type: 'Instant' }));
  const hand = [{ card: 'Memnite', id: 'fall' }];
  expect(failureOf({ layout: 'split', faces }, { hand }, { cast: 'fall' })).toBeNull();
});
