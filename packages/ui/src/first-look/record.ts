import type { CardSource } from '@uhrwerk/engine';
import type { Scenario } from '@uhrwerk/scenario/run';
import { stringify } from 'devalue';
import { Session } from '../session/session.ts';
import type { Recording } from './recording.ts';

/** Plays a situation for the first look. Its states share nearly everything, and the text keeps that sharing. */
export function record(scenario: Scenario, source: CardSource): string {
  const { match, timeline } = new Session(scenario, { cards: source });
  const { cards, ...table } = match.table();
  const names = new Set(table.state.objects.flatMap(({ card }) => card ?? []));
  return stringify({
    scenario,
    table: { ...table, board: null, trace: null, memo: null },
    cards: [...names].flatMap((name) => cards.get(name) ?? []),
    exchanges: timeline.line.map(({ children: _children, next: _next, ...exchange }) => exchange),
  } satisfies Recording);
}
