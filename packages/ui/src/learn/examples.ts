import type { CardSource } from '@uhrwerk/engine';
import type { Scenario } from '@uhrwerk/scenario/run';
import type { Cast } from '../casting/cast.ts';
import { lastCast } from '../session/last-cast.ts';
import { Session } from '../session/session.ts';
import { endOf } from '../session/timeline.ts';
import type { CastingState } from '../text/index.ts';

/** The first cast of a situation, once it is over or has been refused. */
export function firstCastOf(scenario: Scenario, cards: CardSource) {
  const session = new Session(scenario, { cards });
  const { line } = session.timeline;
  const start = line.find(({ input }) => input?.type === 'cast');
  const last = session.timeline.actionAt(start?.action ?? 0).at(-1) ?? session.timeline.root;
  session.goTo(endOf(last));
  const game = session.match.table();
  const cast: Cast | null = lastCast(game, line, endOf(last));
  return { game, cast };
}

/** The gallery's situation that shows each step best, by the number of its file. */
export const EXAMPLES: Readonly<Record<Exclude<CastingState, 'reverse'>, string>> = {
  announce: '02',
  choose: '06',
  targets: '11',
  divide: '08',
  legality: '10',
  cost: '01',
  mana: '13',
  pay: '15',
  cast: '18',
};
