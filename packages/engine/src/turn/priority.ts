import type { PriorityOption } from '../run/questions.ts';
import { offer } from '../run/run.ts';
import { type Game, memoized } from '../state/game.ts';
import type { PlayerId } from '../state/ids.ts';
import { playerAfter } from '../table/index.ts';
import { breakChain } from './loops.ts';
import { optionsOf } from './options.ts';

/** 117.3a, 117.3b. */
export function giveActivePlayerPriority({ state }: Game): void {
  state.priority = { player: state.turn.player, passes: 0 };
}

interface Holder {
  readonly player: PlayerId;
  readonly passes: number;
  readonly options: readonly PriorityOption[];
}

/** Who is asked next, or `null` once all have passed (117.4). The shortcut passes for those who can do nothing (732). */
export const nextHolder = memoized((game): Holder | null => {
  const { priority, present } = game.state;
  if (!priority) return null;
  // 800.4j
  let player = present.includes(priority.player) ? priority.player : playerAfter(game.state, priority.player);
  for (let passes = priority.passes; passes < present.length; passes++) {
    const options = optionsOf(game, player);
    if (options.length > 0 || !game.settings.shortcuts) return { player, passes, options };
    player = playerAfter(game.state, player);
  }
  return null;
});

export function offerPriority(game: Game): void {
  const holder = nextHolder.atStart(game);
  if (!holder) return;
  const { player, passes, options } = holder;
  game.state.priority = { player, passes };
  // To let a turn go by is a decision, though to let a trigger resolve is none.
  if (options.length > 0 && game.state.stack.length === 0) breakChain(game);
  offer(game, { kind: 'priority', player, source: null, need: 'choice', suggested: null, options });
}

/** 117.3d. */
export function pass({ state }: Game): void {
  if (state.priority)
    state.priority = { player: playerAfter(state, state.priority.player), passes: state.priority.passes + 1 };
}
