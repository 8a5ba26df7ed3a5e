import type { Replacement } from '../cards/continuous.ts';
import { endEffects } from '../effects/durations.ts';
import { type Active, boardOf } from '../layers/board.ts';
import { forbiddenBy } from '../layers/rules.ts';
import { holds } from '../select/amounts.ts';
import { fits } from '../select/patterns.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { replacementsOfCommander } from './commanders.ts';
import { replacementsOfCounters } from './counter-rules.ts';
import { enters, replacementsOnEntering } from './entering.ts';

export type Candidate = Active<Replacement>;

/** The replacement and prevention effects that could apply to this event. */
export function candidatesFor(game: Game, event: GameEvent): readonly Candidate[] {
  const fitting = enters(event) ? replacementsOnEntering(game, event) : replacementsFitting(game, event);
  if (fitting.length === 0) return fitting;
  return fitting.filter(
    ({ effect, scope }) =>
      holds(game, effect.condition, { ...scope, event }) && !(regenerates(effect) && cannotRegenerate(game, event)),
  );
}

export function replacementsFitting(game: Game, event: GameEvent): readonly Candidate[] {
  const { replacements } = boardOf(game);
  const ofRules = replacementsOfCommander(game, event) ?? replacementsOfCounters(game, event);
  const all = ofRules ? [...replacements, ...ofRules] : replacements;
  return all.length === 0 ? all : all.filter(({ effect, scope }) => fits(game, effect.event, scope, event));
}

const regenerates = ({ rewrite }: Replacement): boolean =>
  rewrite.kind === 'instead' && rewrite.effects.some((effect) => effect.kind === 'heal');

const cannotRegenerate = (game: Game, event: GameEvent): boolean =>
  event.detail === 'noRegeneration' || forbiddenBy(game, 'beRegenerated', event.subject) !== undefined;

/** An effect that wears down is written anew, so it goes by its timestamp. */
export const isSame = (a: Candidate, b: Candidate): boolean =>
  a.ongoing || b.ongoing ? a.timestamp === b.timestamp : a.effect === b.effect && a.scope.self === b.scope.self;

export function endEffect(game: Game, { ongoing }: Candidate): void {
  if (ongoing) endEffects(game, ({ timestamp }) => timestamp === ongoing.timestamp);
}
