import { expect, test } from 'vitest';
import { face } from '../test/cards.ts';
import { passagesOf } from './passages.ts';

function read(heading, ...lines) {
  const only = face(heading, ...lines);
  return passagesOf({ name: only.name, layout: 'normal', card_faces: [only] })[0].passages;
}
const kindsIn = ({ abilities }) => abilities.flatMap(({ body }) => body?.effects.map(({ kind }) => kind) ?? []);

test.each([' ', '\n'])('each sentence of a spell stands beside what it adds', (gap) => {
  const passages = read('Tick {R} Instant', `Tick deals 2 damage to any target.${gap}Draw a card.`);
  expect(passages.map((each) => [each.text, kindsIn(each), each.continues])).toEqual([
    ['Tick deals 2 damage to any target.', ['damage'], false],
    ['Draw a card.', ['draw'], true],
  ]);
});

test('a paragraph that is unread stays whole, though its first sentence could be read', () => {
  const unread = 'When this creature enters, draw a card. Wind the nearest clock.';
  expect(read('Owl {U} Creature — Bird 1/1', 'Flying', unread)).toMatchObject([
    { text: 'Flying', isUnread: false },
    { text: unread, abilities: [], isUnread: true },
  ]);
});
