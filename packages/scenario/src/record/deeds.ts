import type { Input, Intervention } from '@uhrwerk/engine';
import { isAtRest } from '../run/attempt.ts';
import type { Sent } from './retrace.ts';

/** The inputs at one table from one priority to the next. */
export type Deed = readonly [Sent, ...Sent[]];

const PLAYERS_INPUTS: readonly Input['type'][] = ['pass', 'play', 'cast', 'activate', 'answer', 'cancel'];
export const isIntervention = (input: Input): input is Intervention => !PLAYERS_INPUTS.includes(input.type);

export const lastOf = (deed: Deed): Sent => deed.at(-1) as Sent;

/** In the order in which they ended. What was taken back is left out, but a refused cast stays, as a lesson. */
export function deedsOf(all: readonly Sent[]): { done: Deed[]; unfinished: Deed[] } {
  const done: Deed[] = [];
  const open = new Map<number, Sent[]>();
  for (const sent of all) {
    let inputs = [...(open.get(sent.table) ?? []), sent];
    const isOver = sent.after === null || isAtRest(sent.after);
    if (sent.refusal && sent.refusal.code !== 'casterLeft') {
      const start = inputs.findLastIndex(
        ({ before }) => before.state.frames.length <= (sent.after?.state.frames.length ?? 0),
      );
      const interventions = inputs.slice(start).filter(({ input }) => isIntervention(input));
      const isLesson = isOver && start === 0 && sent.refusal.code !== 'cancelled' && interventions.length === 0;
      // Interventions outlive a reversal, and so now come where the cast began.
      const outlived = interventions.map((other) => ({
        ...other,
        before: inputs[start]?.before ?? other.before,
        after: sent.after,
      }));
      if (isOver && start === 0) done.push(...outlived.map((other): Deed => [{ ...other, refusal: null }]));
      if (!isLesson) inputs = isOver && start === 0 ? [] : [...inputs.slice(0, start), ...outlived];
    }
    open.set(sent.table, isOver ? [] : inputs);
    if (isOver && isDeed(inputs)) done.push(inputs);
  }
  return { done, unfinished: [...open.values()].flatMap((inputs) => (isDeed(inputs) ? [inputs] : [])) };
}

const isDeed = (inputs: readonly Sent[]): inputs is Deed => inputs.length > 0;
