import type { Cost } from '../cards/costs.ts';
import type { FlowEffect } from '../cards/effects.ts';
import { COLORS } from '../cards/terms.ts';
import { canPayNow, payNow } from '../casting/pay-now.ts';
import { altered } from '../events/alterations.ts';
import { ask } from '../run/run.ts';
import { holds } from '../select/amounts.ts';
import type { Instruction } from '../state/frames.ts';
import type { PlayerId } from '../state/ids.ts';
import { remember } from '../state/objects.ts';
import { chooseAmong } from './choices.ts';
import type { Execution, Handlers } from './execution.ts';

export const FLOW: Handlers<FlowEffect> = {
  if(execution, effect) {
    execution.next(holds(execution.game, effect.if, execution.scope) ? effect.yes : effect.no);
  },

  may(execution, effect) {
    const [player] = execution.players(effect.player);
    execution.next(player !== undefined && agrees(execution, player, []) ? effect.yes : effect.no);
  },

  pay(execution, effect) {
    const { game } = execution;
    const [you] = execution.players(effect.player);
    const scope = { ...execution.scope, you: you ?? execution.scope.you };
    const costs = effect.costs.find(
      (each) => you !== undefined && canPayNow(game, each, scope) && agrees(execution, you, each),
    );
    if (costs) execution.scope = { ...payNow(game, costs, scope), you: execution.scope.you };
    execution.next(costs ? effect.yes : effect.no);
  },

  alter(execution, { rewrite }) {
    const { game, scope } = execution;
    if (scope.event) execution.scope = { ...scope, event: rewrite ? altered(game, scope.event, rewrite, scope) : null };
  },

  each(execution, { of, as, effects }) {
    const rounds = execution
      .entities(of)
      .flatMap((id): Instruction[] => [{ kind: 'bind', name: as, ids: [id] }, ...effects]);
    execution.next(rounds);
  },

  choose(execution, { player: who, among, count, orFewer, purpose, as }) {
    const [player] = execution.players(who);
    const max = execution.amount(count);
    const choice = {
      source: execution.scope.self,
      purpose,
      candidates: execution.entities(among),
      min: orFewer ? 0 : max,
      max,
    };
    execution.bind(as, player === undefined ? [] : chooseAmong(execution.game, { ...choice, player }));
  },

  name({ game, scope }, { what }) {
    const about = { player: scope.you, source: scope.self, need: 'choice' } as const;
    if (what === 'color')
      remember(game, scope.self, { color: ask(game, { kind: 'color', ...about, suggested: 'W', options: COLORS }) });
    else remember(game, scope.self, { name: ask(game, { kind: 'name', ...about, suggested: 'Wastes' }) });
  },
};

function agrees({ game, scope }: Execution, player: PlayerId, cost: readonly Cost[]): boolean {
  const purpose = cost.length > 0 ? 'pay' : 'do';
  return ask(game, { kind: 'may', player, source: scope.self, need: 'choice', suggested: true, purpose, cost });
}
