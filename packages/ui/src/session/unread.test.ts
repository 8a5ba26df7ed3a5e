import { defineCard } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';
import { expect, test } from 'vitest';
import { lastCast } from './last-cast.ts';
import { untilNextTurn, untilResolved } from './passing.ts';
import { Session } from './session.ts';

const carried = [
  defineCard({ name: 'Riddle', cost: '{1}', type: 'Sorcery', unread: ['Solve it.'] }),
  defineCard({ name: 'Sundial', cost: '{1}', type: 'Artifact', unread: ['At the beginning of your end step, nap.'] }),
];
const open = (ana) =>
  new Session({ cards: carried, players: [{ name: 'Ana', ...ana }, { name: 'Ben' }] }, { cards: starterCards });
const moments = (session) => session.doubts.map(({ moment }) => moment);
const rule = (session) => session.act([{ type: 'ruled' }]);

test('a spell stops before its payment and after its resolution', () => {
  const session = open({ hand: ['Riddle'], battlefield: ['Island'] });
  expect(moments(session)).toEqual([]);
  session.act([{ type: 'cast', card: session.match.state.players[0].hand[0] }]);
  expect([session.match.question.kind, ...moments(session)]).toEqual(['mana', 'cast']);
  rule(session);
  expect([session.match.question.kind, ...moments(session)]).toEqual(['priority']);
  expect(lastCast(session.match.table(), session.timeline.line, session.view().cursor).current).toBe('cast');
  session.act([{ type: 'pass' }], { passing: untilResolved(session.match.table()) });
  expect(moments(session)).toEqual(['resolved']);
});

test('a permanent stops a run of passes where its words point, and nowhere else', () => {
  const session = open({ battlefield: ['Sundial'] });
  expect(moments(session)).toEqual(['present']);
  rule(session);
  session.act([{ type: 'pass' }], { passing: untilNextTurn(session.match.table()) });
  expect([session.match.state.step, ...moments(session)]).toEqual(['end', 'present']);
  rule(session);
  session.act([{ type: 'pass' }], { passing: untilNextTurn(session.match.table()) });
  expect([session.match.state.step, ...moments(session)]).toEqual(['upkeep']);
});

test.each([
  ['battlefield', 'Whenever a land is tapped for mana, nap.', ['present']],
  ['battlefield', 'Whenever a player commits a blunder, nap.', ['present']],
  ['battlefield', 'Whenever a player flips a coin, nap.', []],
  ['graveyard', 'Whenever you cast a spell, if this card is in your graveyard, nap.', ['present']],
  ['graveyard', 'Whenever you cast a spell, nap.', []],
  ['hand', 'Whenever a player casts a spell, you may reveal this card from your hand and nap.', ['present']],
  ['hand', 'Whenever a player casts a spell, nap.', []],
  ['exile', 'Whenever a player casts a spell, if this card is suspended, nap.', ['present']],
  ['command', 'Whenever a player casts a spell, if Omen is in the command zone, nap.', ['present']],
])('a cast with a card in the %s that says "%s"', (zone, text, expected) => {
  const ana = { name: 'Ana', hand: ['Grizzly Bears'], battlefield: ['Forest', 'Forest'] };
  const cards = [defineCard({ name: 'Omen', cost: '{1}', type: 'Artifact', unread: [text] })];
  const session = new Session({ cards, players: [ana, { name: 'Ben', [zone]: ['Omen'] }] }, { cards: starterCards });
  rule(session);
  session.act([{ type: 'cast', card: session.match.state.players[0].hand[0] }]);
  expect(moments(session)).toEqual(expected);
});

test.each([
  ['When you discard this card, nap.', ['present']],
  ['Nap.', []],
])('a card that is discarded and says "%s"', (text, expected) => {
  const cards = [defineCard({ name: 'Omen', cost: '{1}', type: 'Artifact', unread: [text] })];
  const session = new Session(
    { cards, players: [{ name: 'Ana', hand: ['Omen'] }, { name: 'Ben' }] },
    { cards: starterCards },
  );
  session.act([{ type: 'move', card: session.match.state.players[0].hand[0], to: 'graveyard' }]);
  expect(moments(session)).toEqual(expected);
});
