import type { Face } from '../cards/card.ts';
import { chooseAmong } from '../effects/choices.ts';
import { boardOf } from '../layers/board.ts';
import { forbiddenBy, protectionFrom } from '../layers/rules.ts';
import { ask } from '../run/run.ts';
import { select } from '../select/refs.ts';
import { scopeOf } from '../select/scope.ts';
import { playersSeenBy } from '../select/sight.ts';
import type { GameEvent } from '../state/events.ts';
import { faceDownFace } from '../state/face-down.ts';
import { fork, type Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt, remember } from '../state/objects.ts';
import { printedFace } from '../state/printed.ts';
import { relocate } from '../state/zones.ts';
import { type Candidate, replacementsFitting } from './candidates.ts';

export const enters = (event: GameEvent): boolean => event.type === 'move' && event.to === 'battlefield';

export function enteringFace(game: Game, { subject, arrival }: GameEvent): Face {
  const object = objectAt(game, subject);
  if (arrival?.faceDown)
    return faceDownFace(game, { ...object, memory: { ...object.memory, faceDownBy: arrival.faceDown } });
  if (arrival?.copied) return arrival.copied;
  return printedFace(game, arrival?.face === undefined ? object : { ...object, face: arrival.face });
}

/** They go by the permanent as it would be on the battlefield (614.12), so this tries it out. */
export function replacementsOnEntering(game: Game, event: GameEvent): readonly Candidate[] {
  const hasOwn = enteringFace(game, event).abilities.some(
    (ability) => ability.kind === 'static' && (ability.effect.kind === 'replace' || ability.condition !== undefined),
  );
  const { replacements, grantsReplacements } = boardOf(game);
  if (!hasOwn && !grantsReplacements && !replacements.some(({ effect }) => effect.event.type === 'move')) return [];
  const trial = fork(game);
  const result = relocate(trial, event.subject, 'battlefield', event.player, event.arrival ?? undefined);
  return replacementsFitting(trial, { ...event, result }).flatMap((candidate) => {
    if (candidate.scope.self !== result) return candidate;
    return candidate.effect.event.subject === 'self'
      ? { ...candidate, scope: { ...candidate.scope, self: event.subject } }
      : [];
  });
}

/** The choices that the rules ask for as something enters. It is `null` if the object can't (303.4g, 304.4). */
export function completeArrival(game: Game, event: GameEvent): GameEvent | null {
  const { types, subtypes, abilities } = enteringFace(game, event);
  const { subject: source, player } = event;
  if (types.includes('instant') || types.includes('sorcery')) return null;
  if (types.includes('battle')) chooseProtector(game, source, player);
  const enchant = subtypes.includes('Aura') ? abilities.find((ability) => ability.kind === 'enchant') : undefined;
  if (!enchant || event.arrival?.attachedTo !== undefined) return event;
  const candidates = select(game, enchant.among, scopeOf(player, source)).filter(
    (host) => !protectionFrom(game, host, source) && !forbiddenBy(game, 'beAttached', host, source),
  );
  const [attachedTo] = chooseAmong(game, { player, source, purpose: 'enchant', candidates, min: 1, max: 1 });
  return attachedTo === undefined ? null : { ...event, arrival: { ...event.arrival, attachedTo } };
}

/** 310.11a. It says whether there was anybody to choose. */
export function chooseProtector(game: Game, source: ObjectId, player: PlayerId): boolean {
  const options = playersSeenBy(game, player).filter((other) => other !== player);
  const [suggested] = options;
  if (suggested === undefined) return false;
  const need = options.length > 1 ? 'choice' : 'forced';
  remember(game, source, { protector: ask(game, { kind: 'player', player, source, need, suggested, options }) });
  return true;
}
