import { createGame, gameAt } from '@uhrwerk/engine';
import { starterCards as cards } from '@uhrwerk/engine/starter';
import { expect, test } from 'vitest';
import { Session } from '../session/session.ts';
import { describeEvent } from '../text/events.ts';
import { voiceOf } from '../text/index.ts';
import { narrate } from '../timeline/narrate.ts';
import { positionOf } from './ruling.ts';

const table = () =>
  createGame(
    { players: [{ name: 'Ana', battlefield: ['Grizzly Bears'] }, { name: 'Ben' }] },
    { cards, shortcuts: false },
  ).table();

test('the position has what is phased out', () => {
  const game = table();
  const { battlefield: ids, objects } = game.state;
  const state = {
    ...game.state,
    battlefield: [],
    objects: objects.map((object) => ({ ...object, zone: 'none' })),
    phasedOut: [{ ids, player: 0, heldBy: null }],
  };
  const later = gameAt(game, state);
  expect(positionOf(later, voiceOf('en', later))).toContain('   Phased out: Grizzly Bears');
});

test.each([
  ['tempt', 'The Ring tempts Ana.'],
  ['ignore', 'Ana ignores the effect of Grizzly Bears until end of turn.'],
  ['used', 'Grizzly Bears has done that for this turn.'],
])('the event "%s" is told in words', (detail, sentence) => {
  const game = table();
  const [bears] = game.state.battlefield;
  const event = { type: 'keyword', detail, subject: bears, source: bears, player: 0, amount: 0 };
  expect(describeEvent(voiceOf('en', game), event)).toBe(sentence);
});

test('an indestructible creature is said to survive deathtouch', () => {
  const players = [
    { name: 'Ana', battlefield: ['Typhoid Rats'] },
    { name: 'Ben', battlefield: ['Darksteel Myr'] },
  ];
  const session = new Session({ players }, { cards });
  const [rats, myr] = session.match.state.battlefield;
  const answers = { attackers: [{ attacker: rats, target: 1 }], blockers: [{ blocker: myr, attacker: rats }] };
  for (let left = 20; left > 0 && session.match.state.step !== 'damage'; left--) {
    const value = answers[session.match.question.kind];
    session.act([value ? { type: 'answer', value } : { type: 'pass' }]);
  }
  const microsteps = session.timeline.tip.trace;
  expect(narrate('en', cards, { before: microsteps[0], microsteps })).toContain(
    'Darksteel Myr is indestructible, so deathtouch does not destroy it (702.12b).',
  );
});
