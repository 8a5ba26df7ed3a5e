import type { Replacement } from '../cards/continuous.ts';
import { executeNow } from '../effects/execute.ts';
import { withMoves } from '../effects/execution.ts';
import { cached } from '../mana/cached.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { objectAt, remember } from '../state/objects.ts';
import { type Candidate, endEffect, isSame } from './candidates.ts';

/** The parts of a damage event for each of which a prevention has its own sequel, as its words tell. */
const toldApart = cached(({ event, afterwards = [] }: Replacement): readonly ('subject' | 'source')[] => {
  const words = JSON.stringify(afterwards);
  const isPerSource = words.includes('"eventSource"') || (event.source && !words.includes('"eventAmount"'));
  return [
    ...(words.includes('"eventSubject"') ? (['subject'] as const) : []),
    ...(isPerSource ? (['source'] as const) : []),
  ];
});

/** Otherwise all that an effect prevents at one moment adds up (615.5). */
export function awaitSequel(game: Game, candidate: Candidate, event: GameEvent): void {
  const addsUp = (each: Game['sequels'][number]) =>
    isSame(each.candidate, candidate) && toldApart(candidate.effect).every((part) => each.event[part] === event[part]);
  const earlier = candidate.effect.rewrite.kind === 'prevent' ? game.sequels.find(addsUp) : undefined;
  const total = earlier ? { ...event, amount: event.amount + earlier.event.amount } : event;
  game.sequels = [...game.sequels.filter((each) => each !== earlier), { candidate, event: total }];
}

/** "The next time" covers all the damage of one moment (615.8). */
export function carryOutSequels(game: Game, done: readonly GameEvent[]): void {
  const { sequels } = game;
  game.sequels = [];
  for (const { candidate, event } of sequels) {
    const { once, rewrite, afterwards = [] } = candidate.effect;
    const { self } = candidate.scope;
    const moves = done.filter(({ type, subject }) => type === 'move' && subject === event.subject);
    if (once && event.type === 'damage' && event.amount > 0) endEffect(game, candidate);
    if (rewrite.kind === 'moveTo' && rewrite.link) {
      const linked = moves.flatMap(({ to, result }) => (to === rewrite.zone && result !== null ? result : []));
      remember(game, self, { linked: [...(objectAt(game, self).memory.linked ?? []), ...linked] });
    }
    // 614.5
    game.replacing = [candidate];
    executeNow(game, afterwards, withMoves({ ...candidate.scope, event }, moves));
    game.replacing = [];
  }
  if (game.sequels.length > 0) carryOutSequels(game, []);
}
