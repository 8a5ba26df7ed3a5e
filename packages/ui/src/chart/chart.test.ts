import { describe, expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { LOCALES, stateName } from '../text/index.ts';
import { contains, segmentsOf } from './diagram.ts';
import { DIAGRAMS } from './diagrams.generated.ts';
import { letteringOf } from './drawing.ts';
import { readChart } from './graph.ts';
import { CHART_NAMES, exportChart, graphOf } from './index.ts';

const keyOf = ({ from, to, trigger }) => `${from} ${to} ${trigger}`;

test('a graph has the events, the eventless edges and the edges of parents and neighbours', () => {
  const machine = createMachine({
    initial: 'turn',
    always: { guard: 'gameOver', target: '#casting.reverse' },
    states: {
      turn: { id: 'turn', initial: 'wait', states: { wait: { id: 'turn.wait', on: { cast: '#casting' } } } },
      casting: {
        id: 'casting',
        initial: 'pay',
        always: { guard: 'refused', target: '.reverse' },
        states: {
          pay: { id: 'casting.pay', meta: { rule: '601.2h' }, always: { guard: 'paid', target: '#turn' } },
          reverse: { id: 'casting.reverse' },
        },
      },
    },
  });
  const { initial, states, edges } = readChart('casting', machine.getStateNodeById('casting'));
  expect(initial).toBe('casting.pay');
  expect(states).toEqual([
    { id: 'casting.pay', rule: '601.2h' },
    { id: 'casting.reverse', rule: null },
  ]);
  expect(edges.map(keyOf)).toEqual([
    'casting.pay turn.wait [paid]',
    '* casting.reverse [refused]',
    '* casting.reverse [gameOver]',
    'turn.wait casting.pay cast',
  ]);
});

test('the casting chart lists the eight steps and the ending by their rules', () => {
  const rules = graphOf('casting').states.map(({ rule }) => rule);
  expect(rules.slice(0, 9)).toEqual([...'abcdefghi'].map((letter) => `601.2${letter}`));
});

describe.each(CHART_NAMES)('the picture of the %s chart', (name) => {
  const { width, boxes, arrows } = DIAGRAMS[name];
  const { states, edges } = graphOf(name);

  test('shows every state and every edge once', () => {
    expect(boxes.filter(({ kind }) => kind === 'state').map(({ id }) => id)).toEqual(states.map(({ id }) => id));
    expect(arrows.flatMap((arrow) => arrow.edges.map(keyOf)).sort()).toEqual(edges.map(keyOf).sort());
  });

  test('has no arrow that runs through a box', () => {
    for (const [a, b] of arrows.flatMap(({ points }) => segmentsOf(points))) {
      const hit = boxes.filter(
        (box) =>
          Math.max(a.x, b.x) > box.x + 1 &&
          Math.min(a.x, b.x) < box.x + box.width - 1 &&
          Math.max(a.y, b.y) > box.y + 1 &&
          Math.min(a.y, b.y) < box.y + box.height - 1,
      );
      expect(hit).toEqual([]);
    }
  });

  test('ends each arrow at its target, or at a frame around it', () => {
    for (const { points, edges } of arrows) {
      for (const { to } of edges) {
        const targets = boxes.filter(({ id }) => id === to || to.startsWith(`${id}.`));
        const frames = DIAGRAMS[name].frames.filter((frame) => targets.some((box) => contains(frame, box)));
        expect([...targets, ...frames].some((rect) => contains(rect, points.at(-1)))).toBe(true);
      }
    }
  });

  test('keeps its text above 10 px on a phone', () => {
    expect((12 * 366) / width).toBeGreaterThan(10);
  });

  test.each(LOCALES)('has a name that fits for every box in %s', (locale) => {
    for (const box of boxes) {
      const label = stateName(locale, box.id);
      expect(label).not.toBe(box.id);
      // A condensed letter is at least 4.6 px wide.
      for (const { text, textLength = Number.POSITIVE_INFINITY } of letteringOf(box, label)) {
        expect(textLength / text.length, text).toBeGreaterThan(4.6);
      }
    }
  });
});

test('Mermaid names states and events', () => {
  const lines = exportChart('seat', 'mermaid').split('\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      '  state "out (E5)" as seat_out',
      '  [*] --> seat_playing',
      '  seat_out --> seat_waiting: sitsOut',
    ]),
  );
});

test.each(['mermaid', 'svg'])('labels stay text in %s', (format) => {
  const picture = exportChart('seat', format, () => '"<script>');
  expect(picture).toContain('script');
  expect(picture).not.toContain('<script');
});
