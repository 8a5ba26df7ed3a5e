import type { Ability, Body, TriggeredAbility } from '../cards/abilities.ts';
import type { Effects } from '../cards/effects.ts';
import type { Amount } from '../cards/selectors.ts';
import { both, thisTurn, unless } from './parts.ts';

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

const isNew = thisTurn({ type: 'move', subject: 'self', to: 'battlefield' });

/** 702.155. `abilities` are the Saga's own, as they would be without it. */
export function readAhead(abilities: readonly Ability[], lastChapter: number): Ability[] {
  const entering: Effects = [
    { kind: 'number', min: 1, max: lastChapter, as: 'chapter' },
    { kind: 'alter', rewrite: { kind: 'enterWith', counter: 'lore', count: { kind: 'noted', name: 'chapter' } } },
  ];
  return abilities.map((ability) => {
    if (ability.kind === 'static' && ability.effect.kind === 'replace' && ability.effect.rewrite.kind === 'enterWith')
      return {
        ...ability,
        keyword: 'read ahead',
        effect: { ...ability.effect, rewrite: { kind: 'first', effects: entering } },
      };
    if (ability.kind !== 'triggered' || !ability.chapter) return ability;
    const isSkipped = both(isNew, unless({ kind: 'compare', amount: lore, equals: ability.chapter }));
    return {
      ...ability,
      on: ability.on.map((event) => ({ ...event, if: both(event.if ?? both(), unless(isSkipped)) })),
    };
  });
}
