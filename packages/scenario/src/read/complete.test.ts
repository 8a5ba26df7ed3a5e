import { expect, test } from 'vitest';
import { completionAt } from './complete.ts';

const PLAYERS = 'players:\n  - name: Ana\n  - name: Ben\n';

test.each([
  ['|', 'key', 'players', 'name'],
  [`${PLAYERS}|`, 'key', 'script', 'players'],
  [`${PLAYERS}    |`, 'key', 'battlefield', 'name'],
  [`${PLAYERS}    hand: [{card: Shock, |}]`, 'key', 'tapped', 'card'],
  [`${PLAYERS}    hand: [{card: Shock, tapped: |}]`, 'word', 'true', 'card'],
  [`${PLAYERS}turn: {step: |}`, 'word', 'main2', 'untap'],
  [`${PLAYERS}script:\n  - nonsense\n  - |`, 'key', 'cast', 'targets'],
  [`${PLAYERS}script:\n  - cast: Shock\n    |`, 'key', 'targets', 'resolve'],
  [`${PLAYERS}script:\n  - expect:\n      |`, 'key', 'life', 'cast'],
])('%j offers a %s: %s, and not %s', (text, kind, offered, absent) => {
  const completion = completionAt(...text.split('|'));
  expect(completion.kind).toBe(kind);
  expect(completion.options).toContain(offered);
  expect(completion.options).not.toContain(absent);
});

test.each([
  [`${PLAYERS}    hand: [Shock, |]`, ['players', 1, 'hand', 1]],
  [`${PLAYERS}    hand:\n      - |`, ['players', 1, 'hand', 0]],
  [`${PLAYERS}script:\n  - cast: |`, ['script', 0, 'cast']],
  [`${PLAYERS}script:\n  - expect: {life: {|}}`, ['script', 0, 'expect', 'life']],
])('%j wants a name', (text, path) => {
  expect(completionAt(...text.split('|'))).toMatchObject({ kind: 'name', path });
});
