import { chooseAmong } from '../effects/choices.ts';
import { formatMana, parseMana } from '../mana/symbols.ts';
import { ask } from '../run/run.ts';
import { select } from '../select/refs.ts';
import { scopeOf } from '../select/scope.ts';
import type { Component, Ledger, Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import { owedMana } from './ledger.ts';
import { canPayNow, payNow } from './pay-now.ts';
import { amend } from './proposal.ts';

const generic = (amount: number) => [{ kind: 'mana', mana: `{${amount}}` }] as const;

/** 702.132a. The total stays what it is, and less of it is left for the caster to pay. */
export function takeAssistance(game: Game, { player, object: source, ledger, additional }: Proposal): void {
  const owed = parseMana(owedMana(ledger as Ledger));
  const candidates = select(game, 'opponents', scopeOf(player, source));
  const [helper] = chooseAmong(game, { player, source, purpose: 'choose', candidates, min: 1, max: 1 });
  let share = 0;
  if (helper !== undefined) {
    const scope = scopeOf(helper, source);
    let max = 0;
    while (max < owed.generic && canPayNow(game, generic(max + 1), scope)) max++;
    share = ask(game, {
      kind: 'number',
      player: helper,
      source,
      need: max > 0 ? 'choice' : 'forced',
      suggested: 0,
      min: 0,
      max,
    });
    payNow(game, generic(share), scope);
  }
  const rest: Component = { kind: 'mana', mana: formatMana({ ...owed, generic: owed.generic - share }) };
  const components = (ledger as Ledger).components.with(0, rest);
  amend(game, {
    ledger: { ...(ledger as Ledger), components },
    unpaid: components,
    additional: additional.filter((keyword) => keyword !== 'assist'),
  });
}
