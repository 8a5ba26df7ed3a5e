import { isManaAbility, manaAbilitiesOf } from '../mana/abilities.ts';
import { findPayment } from '../mana/payment.ts';
import type { AbilityOf, ManaAnswer, PaymentPlan } from '../run/questions.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { ask } from '../run/run.ts';
import type { Ledger, Payment, Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import { exists } from '../state/objects.ts';
import { activatedAbilitiesOf, activationRefusal } from './activation.ts';
import { abilityProposal } from './announce.ts';
import { takeAssistance } from './assist.ts';
import { demandOf } from './demand.ts';
import { owedMana } from './ledger.ts';
import { activatePlanned } from './mana-ability.ts';
import { amend, proposalOf, propose } from './proposal.ts';

const AUTO: ManaAnswer = { do: 'auto' };

/** Step 7 (601.2g): one mana ability by hand, which nests as a proposal of its own, or all that are still needed. */
export function activateManaAbilities(game: Game): void {
  if (proposalOf(game).additional.includes('assist')) takeAssistance(game, proposalOf(game));
  const proposal = proposalOf(game);
  const { player, object: source, manual } = proposal;
  const ledger = proposal.ledger as Ledger;
  const plan = findPayment(game, demandOf(game, proposal, ledger));
  const abilities = manual || game.settings.askAll ? manaAbilitiesOf(game, player) : [];
  const need = manual ? 'choice' : 'routine';
  const answer = ask(
    game,
    { kind: 'mana', player, source, need, suggested: AUTO, owed: owedMana(ledger), abilities, plan },
    (chosen) => (chosen.do === 'activate' ? manaAbilityRefusal(game, proposal, chosen) : null),
  );
  if (answer.do === 'activate') {
    propose(game, abilityProposal(game, player, answer.source, answer.ability));
    return;
  }
  const stated =
    answer.intended?.flatMap(({ component: index, objects }): Payment[] => {
      const component = ledger.components[index];
      return component ? [{ component, objects, mana: [] }] : [];
    }) ?? [];
  const found =
    answer.do === 'done'
      ? null
      : stated.length > 0
        ? findPayment(game, demandOf(game, proposal, ledger, stated))
        : plan;
  // Without a plan nothing is activated, and step 8 finds the cost unpayable.
  for (const activation of found?.activations ?? []) activatePlanned(game, player, activation);
  amend(game, { manaReady: true, intended: found ? withHelpers(stated, found, ledger) : stated });
}

/** 605.3a, 605.3c. */
function manaAbilityRefusal(game: Game, { player }: Proposal, { source, ability: index }: AbilityOf): Refusal | null {
  const ability = exists(game, source) ? activatedAbilitiesOf(game, source)[index] : undefined;
  const isUnderWay = game.state.frames.some(
    (frame) =>
      frame.kind === 'proposal' && frame.action === 'manaAbility' && frame.source === source && frame.index === index,
  );
  if (isUnderWay) return refusal('alreadyActivated', '605.3c', source);
  if (exists(game, source) && !(ability && isManaAbility(ability))) return refusal('notAManaAbility', '605.1a', source);
  return activationRefusal(game, player, source, index);
}

function withHelpers(stated: readonly Payment[], { helpers }: PaymentPlan, { components }: Ledger): readonly Payment[] {
  if (!components.some(({ kind }) => kind === 'payWith')) return stated;
  const planned = components.flatMap((component) => {
    const objects = component.kind === 'payWith' ? helpers[component.keyword] : undefined;
    return objects ? { component, objects, mana: [] } : [];
  });
  return [...stated.filter(({ component }) => component.kind !== 'payWith'), ...planned];
}
