import type { StackEffect } from '../cards/effects.ts';
import { redirectTarget } from '../casting/retargeting.ts';
import { copyOnStack } from '../casting/stack.ts';
import { announceTargets, chooseNewTargets } from '../casting/targets.ts';
import { eventOn, performOn } from '../events/actions.ts';
import { perform } from '../events/perform.ts';
import { targetsOf } from '../select/filters.ts';
import { select } from '../select/refs.ts';
import { objectAt } from '../state/objects.ts';
import { cast, copyCards, dropCopies } from './casts.ts';
import type { Handlers } from './execution.ts';

export const STACK: Handlers<StackEffect> = {
  counter(execution, { what, to = 'graveyard', as }) {
    const { game, cause } = execution;
    const onStack = execution.objects(what).filter((id) => objectAt(game, id).zone === 'stack');
    execution.track(
      perform(
        game,
        onStack.map((id) => ({ ...eventOn(game, 'counter', id, cause), to })),
      ),
      as,
      'counter',
    );
  },

  /** One copy for each instruction, so that each takes its own questions. A spell that is gone is copied as it was. */
  copy(execution, effect) {
    const { game, scope } = execution;
    const count = execution.amount(effect.count ?? 1);
    if (count > 1) execution.next([{ ...effect, count: count - 1 }]);
    for (const original of count > 0 ? select(game, effect.what, scope) : []) {
      if (!objectAt(game, original).spell) continue;
      const copy = copyOnStack(game, original, execution.players(effect.player)[0] ?? scope.you);
      if (effect.newTargets) chooseNewTargets(game, copy);
      announceTargets(game, copy);
      performOn(game, 'copy', [copy], execution.cause);
    }
  },

  retarget(execution, { what, must, to }) {
    const { game, scope } = execution;
    for (const id of execution.objects(what).filter((each) => objectAt(game, each).spell)) {
      const before = targetsOf(game, id);
      if (to) redirectTarget(game, id, scope.you, execution.entities(to)[0]);
      else chooseNewTargets(game, id, scope.you, must);
      announceTargets(game, id, before);
    }
  },

  cast,
  copyCards,
  dropCopies,
};
