import { starterCards } from '@uhrwerk/engine/starter';
import { gallery } from '@uhrwerk/scenario/gallery';
import { playScenario } from '@uhrwerk/scenario/run';
import { describe, expect, test } from 'vitest';
import { CHART_NAMES, graphOf } from '../chart/index.ts';
import {
  describeInput,
  describeNote,
  describeQuestion,
  describeRefusal,
  LOCALES,
  stateText,
  voiceOf,
} from './index.ts';

test('every state of every chart has a name and an explanation', () => {
  const states = CHART_NAMES.flatMap((chart) => graphOf(chart).states.map(({ id }) => id));
  expect(states.filter((id) => !stateText(id))).toEqual([]);
});

describe.each(LOCALES)('in %s', (locale) => {
  test.each(gallery)('all that happens in $id can be told', ({ scenario }) => {
    const exchanges = playScenario(scenario, starterCards).steps.flatMap((step) => step.exchanges);
    const sentences = exchanges.flatMap(({ input, before, table, outcome }) => [
      describeInput(
        voiceOf(locale, { state: before[table].state, cards: starterCards }),
        input,
        before[table].question,
      ),
      ...outcome.trace.flatMap(({ state, notes, question, refusal }) => {
        const voice = voiceOf(locale, { state, cards: starterCards });
        return [
          ...notes.map((note) => describeNote(voice, note)),
          ...(question ? [describeQuestion(voice, question)] : []),
          ...(refusal ? [describeRefusal(voice, refusal)] : []),
        ];
      }),
    ]);
    expect(sentences.length).toBeGreaterThan(0);
    expect(
      sentences.filter((text) => !text || /undefined|null|NaN|\[object|an object|ein Objekt|of \.|von \./i.test(text)),
    ).toEqual([]);
  });
});
