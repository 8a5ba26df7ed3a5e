import type { Body, TriggeredAbility } from '../cards/abilities.ts';
import type { Amount } from '../cards/selectors.ts';

const lore: Amount = { kind: 'counters', counter: 'lore', of: 'self' };
const loreBefore: Amount = { kind: 'sum', of: [lore, { kind: 'product', of: [-1, 'eventAmount'] }] };

/** 714.2b. */
export const chapter = (number: number, body: Body): TriggeredAbility => ({
  kind: 'triggered',
  chapter: number,
  on: [
    {
      type: 'addCounters',
      subject: 'self',
      detail: 'lore',
      if: {
        kind: 'and',
        conditions: [
          { kind: 'compare', amount: loreBefore, atMost: number - 1 },
          { kind: 'compare', amount: lore, atLeast: number },
        ],
      },
    },
  ],
  body,
});
