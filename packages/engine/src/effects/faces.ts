import type { KeywordEffect } from '../cards/keyword-effects.ts';
import { eventOn, performOn } from '../events/actions.ts';
import { perform } from '../events/perform.ts';
import { ask } from '../run/run.ts';
import type { Cause } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import { BOTH_HALVES } from '../state/halves.ts';
import type { ObjectId } from '../state/ids.ts';
import { isPermanent, objectAt, remember, setObject, takeTimestamp } from '../state/objects.ts';
import { cardNamed, printedFace } from '../state/printed.ts';
import type { GameObject } from '../state/state.ts';
import { indexSource } from '../state/zones.ts';
import type { Execution } from './execution.ts';

type Of<Kind> = KeywordEffect & { readonly kind: Kind };

/** 613.7f. */
function turn(game: Game, id: ObjectId, patch: Partial<GameObject>): void {
  setObject(game, id, { ...patch, timestamp: takeTimestamp(game) });
  indexSource(game, objectAt(game, id));
}

export function turnFaceUp(execution: Execution, { what, withCounter }: Of<'turnFaceUp'>): void {
  const { game, scope, cause } = execution;
  for (const id of execution.objects(what)) {
    const object = objectAt(game, id);
    if (!object.faceDown) continue;
    const { types } = printedFace(game, { ...object, faceDown: false });
    // 701.40g
    if (object.zone === 'battlefield' && (types.includes('instant') || types.includes('sorcery'))) {
      performOn(game, 'reveal', [id], cause);
      continue;
    }
    turn(game, id, { faceDown: false });
    // 702.37f
    remember(game, id, { faceDownBy: undefined, x: id === scope.self ? scope.x : 0 });
    const counter = withCounter ? [eventOn(game, 'addCounters', id, cause, 1, '+1/+1')] : [];
    if (object.zone === 'battlefield')
      perform(game, [...counter, eventOn(game, 'keyword', id, cause, 0, 'turnFaceUp')]);
  }
}

/** A double-faced permanent can't be turned face down (712.16). */
export function turnFaceDown(execution: Execution, { what }: Of<'turnFaceDown'>): void {
  const { game, cause } = execution;
  for (const id of execution.objects(what)) {
    const { card, faceDown } = objectAt(game, id);
    const layout = card === null ? 'normal' : cardNamed(game, card).layout;
    if (faceDown || !isPermanent(game, id) || layout === 'transform' || layout === 'modal') continue;
    remember(game, id, { faceDownBy: 'effect' });
    turn(game, id, { faceDown: true });
    perform(game, [eventOn(game, 'keyword', id, cause, 0, 'turnFaceDown')]);
  }
}

/** The names of a Room's doors. Anything else has none. */
export function doorsOf(game: Game, id: ObjectId): readonly string[] {
  const { card, copied, faceDown } = objectAt(game, id);
  const faces = card === null || copied || faceDown ? [] : cardNamed(game, card).faces;
  return faces.filter(({ subtypes }) => subtypes.includes('Room')).map(({ name }) => name);
}

export function unlock(execution: Execution, { what, door: given }: Of<'unlock'>): void {
  const { game, scope, cause } = execution;
  for (const id of execution.objects(what)) {
    const { face } = objectAt(game, id);
    if (!isPermanent(game, id) || doorsOf(game, id).length === 0 || face === BOTH_HALVES) continue;
    const options = doorsOf(game, id);
    const about = { player: scope.you, source: id, need: 'choice', suggested: options[0] ?? '', options } as const;
    const door = given ?? (face === null ? options.indexOf(ask(game, { kind: 'name', ...about })) : 1 - face);
    if (door === face) continue;
    setObject(game, id, { face: face === null ? door : BOTH_HALVES });
    indexSource(game, objectAt(game, id));
    announceUnlocked(game, id, door, cause);
  }
}

/** 709.5h, 709.5i. */
export function announceUnlocked(game: Game, id: ObjectId, door: number, cause: Cause): void {
  const details = [`unlock ${doorsOf(game, id)[door]}`];
  if (objectAt(game, id).face === BOTH_HALVES) details.push('fullyUnlock');
  perform(
    game,
    details.map((detail) => eventOn(game, 'keyword', id, cause, 0, detail)),
  );
}
