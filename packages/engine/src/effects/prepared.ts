import type { KeywordEffect } from '../cards/keyword-effects.ts';
import { bound, controllerOf, is, permanent, until, when } from '../cards/words/index.ts';
import { stillThere, unless } from '../keywords/parts.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { exists, isPermanent, objectAt, remember } from '../state/objects.ts';
import { cardNamed } from '../state/printed.ts';
import { relocate } from '../state/zones.ts';
import { copyCardInto } from './casts.ts';
import { executeNow } from './execute.ts';
import type { Execution } from './execution.ts';

type Of<Kind> = KeywordEffect & { readonly kind: Kind };

const copy = bound('copy');
const whileItWaits = { while: is(copy, stillThere) };

const WAITING = [
  until(whileItWaits, { kind: 'permit', action: 'cast', subject: controllerOf('self'), other: copy }),
  {
    kind: 'delay',
    until: whileItWaits,
    ability: {
      ...when([], { kind: 'dropCopies', what: copy }),
      state: unless(is('self', permanent, stillThere)),
      immediate: true,
    },
  },
] as const;

/** A permanent is prepared for as long as the copy of its prepare spell is in exile (722.3c). */
const preparedCopyOf = (game: Game, id: ObjectId): ObjectId | undefined =>
  [objectAt(game, id).memory.prepared].find((each) => each !== undefined && exists(game, each));

/** 722.3a. */
export function prepare(execution: Execution, { what }: Of<'prepare'>): void {
  const { game, scope } = execution;
  for (const id of execution.objects(what)) {
    const { card, copied, faceDown, controller } = objectAt(game, id);
    if (card === null || copied || faceDown || cardNamed(game, card).layout !== 'prepare') continue;
    if (!isPermanent(game, id) || preparedCopyOf(game, id) !== undefined) continue;
    const prepared = copyCardInto(game, card, controller, 'exile', 1);
    remember(game, id, { prepared });
    executeNow(game, WAITING, { ...scope, self: id, bound: { copy: [prepared] } });
  }
}

/** 722.3b. */
export function unprepare(execution: Execution, { what }: Of<'unprepare'>): void {
  for (const id of execution.objects(what)) {
    const prepared = preparedCopyOf(execution.game, id);
    if (prepared !== undefined) relocate(execution.game, prepared, 'none');
  }
}
