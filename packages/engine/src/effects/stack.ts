import type { StackEffect } from '../cards/effects.ts';
import { spellProposal } from '../casting/announce.ts';
import { castableFaces, withFaceUp } from '../casting/faces.ts';
import { lookAhead } from '../casting/look-ahead.ts';
import { propose } from '../casting/proposal.ts';
import { copyOnStack } from '../casting/stack.ts';
import { announceTargets, chooseNewTargets } from '../casting/targets.ts';
import { eventOn, performOn } from '../events/actions.ts';
import { perform } from '../events/perform.ts';
import { refusal } from '../run/refusals.ts';
import { ask } from '../run/run.ts';
import { matches, targetsOf } from '../select/filters.ts';
import { select } from '../select/refs.ts';
import type { Instruction } from '../state/frames.ts';
import { objectAt } from '../state/objects.ts';
import { chooseAmong } from './choices.ts';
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
      const copy = copyOnStack(game, original, scope.you);
      if (effect.newTargets) chooseNewTargets(game, copy);
      announceTargets(game, copy);
      performOn(game, 'copy', [copy], execution.cause);
    }
  },

  retarget(execution, { what }) {
    const { game, scope } = execution;
    for (const id of execution.objects(what).filter((each) => objectAt(game, each).spell)) {
      const before = targetsOf(game, id);
      chooseNewTargets(game, id, scope.you);
      announceTargets(game, id, before);
    }
  },

  cast(execution, { player: who, among, free, alternative, spell, no = [], as }) {
    const { game } = execution;
    const { self: source } = execution.scope;
    const [player] = execution.players(who);
    execution.bind(as, []);
    if (player === undefined) return execution.next(no);
    const granted = { free: free === true, alternative: alternative ?? null };
    const proposals = execution
      .objects(among)
      .flatMap((card) => castableFaces(game, card).map((face) => spellProposal(game, player, card, face, granted)))
      .filter(
        ({ source: card, index }) => !spell || matches(withFaceUp(game, card, index), spell, execution.scope, card),
      )
      .filter((proposal) => lookAhead(game, proposal) > 0);
    const can = proposals.length > 0;
    const about = { player, source, need: can ? 'choice' : 'forced', suggested: can } as const;
    const wants =
      (can || execution.objects(among).length > 0) &&
      ask(game, { kind: 'may', ...about, purpose: 'cast', cost: [] }, (yes) =>
        yes && !can ? refusal('notOffered', '601.2', source) : null,
      );
    if (!wants) return execution.next(no);

    const candidates = [...new Set(proposals.map((proposal) => proposal.source))];
    const [card = source] = chooseAmong(game, { player, source, purpose: 'cast', candidates, min: 1, max: 1 });
    execution.bind(as, [card]);
    const faces = proposals.filter((proposal) => proposal.source === card);
    const index =
      faces.length < 2
        ? 1
        : ask(game, { kind: 'number', player, source: card, need: 'choice', suggested: 1, min: 1, max: faces.length });
    // A cast that is reversed leaves the card where it was, and then it has not been cast.
    const ifReversed: Instruction[] = [
      { kind: 'bind', name: 'uncast', ids: [card] },
      {
        kind: 'if',
        if: {
          kind: 'exists',
          of: { kind: 'among', of: { kind: 'bound', name: 'uncast' }, filter: { status: 'there' } },
        },
        yes: no,
      },
    ];
    if (no.length > 0) execution.next(ifReversed);
    const proposal = faces[index - 1];
    if (proposal) propose(game, proposal);
  },
};
