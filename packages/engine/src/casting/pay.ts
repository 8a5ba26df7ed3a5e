import { chooseAmong } from '../effects/choices.ts';
import { formatMana, type ManaCost, parseMana } from '../mana/symbols.ts';
import type { PayOption, PayWithObjects } from '../run/questions.ts';
import { shuffled } from '../run/random.ts';
import { refusal } from '../run/refusals.ts';
import { ask, insist, refuse } from '../run/run.ts';
import type { Component, Payment, Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import type { Mana, Scope } from '../state/state.ts';
import {
  candidatesFor,
  comesLast,
  costRefusal,
  fewestFor,
  inPayingOrder,
  isOpenEnded,
  objectsRefusal,
  takesObjects,
} from './components.ts';
import { isSameComponent, manaLeftAfter } from './demand.ts';
import { owedMana } from './ledger.ts';
import { lacksManaCost } from './look-ahead.ts';
import { takeFromPool } from './mana-ability.ts';
import { payCost } from './paying.ts';
import { amend, proposalOf, spellOf } from './proposal.ts';
import { setSpell } from './stack.ts';

/** Convoke and its kin are owed only if the mana has been paid counting on them. */
export const owesSomething = ({ unpaid, intended }: Proposal): boolean =>
  unpaid.some((component) => component.kind !== 'payWith' || intendedFor(intended, component));

const intendedFor = (intended: readonly Payment[], component: Component): Payment | undefined =>
  intended.find((payment) => isSameComponent(payment.component, component));

/** Step 8 (601.2h): one component that the player picks, or all that are left. */
export function pay(game: Game): void {
  const proposal = proposalOf(game);
  const { player, object: source, manual, unpaid } = proposal;
  if (lacksManaCost(game, proposal)) refuse(refusal('noManaCost', '118.6', source));
  const components =
    manual || game.settings.askAll ? unpaid.map((component) => optionFor(game, component, source)) : [];
  const need = manual && unpaid.length > 0 ? 'choice' : 'routine';
  const answer = ask(game, { kind: 'pay', player, source, need, suggested: 'auto', components }, (chosen) =>
    chosen === 'auto' ? null : choiceRefusal(game, proposal, chosen),
  );
  if (answer !== 'auto') {
    const component = unpaid[answer.component] as Component;
    const objects = comesLast(component) ? chooseObjects(game, component, spellOf(game, source).scope) : answer.objects;
    payComponent(game, component, objects, answer.mana);
    return;
  }
  for (const component of inPayingOrder(unpaid)) {
    const objects = intendedFor(proposalOf(game).intended, component)?.objects;
    if (objects || component.kind !== 'payWith')
      payComponent(game, component, objects ?? chooseObjects(game, component, spellOf(game, source).scope));
  }
}

function optionFor(game: Game, component: Component, spell: ObjectId): PayOption {
  if (!takesObjects(component) || comesLast(component)) return { component, candidates: [], min: 0, max: 0 };
  const { scope } = spellOf(game, spell);
  const candidates = candidatesFor(game, component, scope);
  if (component.kind === 'payWith')
    return { component, candidates, min: 0, max: Math.min(candidates.length, component.most ?? Infinity) };
  const min = fewestFor(game, component, scope)?.length ?? (component.count as number);
  return { component, candidates, min, max: isOpenEnded(component) ? candidates.length : min };
}

function choiceRefusal(game: Game, { unpaid, object }: Proposal, { component: index, objects }: PayWithObjects) {
  const component = unpaid[index];
  if (!component) return refusal('notOffered', '601.2h', object);
  if (comesLast(component) && !unpaid.every(comesLast)) return refusal('paidTooEarly', '601.2h', object);
  if (comesLast(component)) return objects.length === 0 ? null : refusal('cannotPayWith', '601.2h', object);
  return takesObjects(component) ? objectsRefusal(game, component, spellOf(game, object).scope, objects) : null;
}

export function chooseObjects(game: Game, cost: Component, scope: Scope): readonly ObjectId[] {
  if (cost.kind !== 'objects') return [];
  insist(costRefusal(game, cost, scope));
  const candidates = candidatesFor(game, cost, scope);
  const suggested = fewestFor(game, cost, scope) ?? [];
  const min = suggested.length;
  if (cost.random) return shuffled(game, candidates).slice(0, min);
  const max = isOpenEnded(cost) ? candidates.length : min;
  const choice = { player: scope.you, source: scope.self, purpose: cost.action, candidates, min, max, suggested };
  return chooseAmong(game, choice, (objects) => objectsRefusal(game, cost, scope, objects));
}

function payComponent(game: Game, component: Component, objects: readonly ObjectId[], symbols?: string): void {
  const proposal = proposalOf(game);
  const { object, unpaid, intended } = proposal;
  const { scope, payments } = spellOf(game, object);
  if (takesObjects(component)) insist(objectsRefusal(game, component, scope, objects));
  else insist(costRefusal(game, component, scope));
  if (component.kind === 'payWith' && !standsInRightly(game, proposal, { component, objects, mana: [] })) {
    refuse(refusal('cannotPayWith', '601.2h', objects.at(-1) ?? object, object));
  }
  const mana = component.kind === 'mana' ? payMana(game, proposal, component.mana, symbols) : [];
  setSpell(game, object, {
    scope: payCost(game, component, scope, objects),
    payments: [...payments, { component, objects, mana }],
  });
  const done = intendedFor(intended, component);
  amend(game, {
    unpaid: unpaid.toSpliced(unpaid.indexOf(component), 1),
    intended: intended.filter((payment) => payment !== done),
  });
}

/** Each object stands in for a symbol that is not paid in any other way (702.51a). */
function standsInRightly(game: Game, { object, unpaid, intended, ledger }: Proposal, payment: Payment): boolean {
  const { payments } = spellOf(game, object);
  const others = intended.filter(({ component }) => !isSameComponent(component, payment.component));
  const left = manaLeftAfter(game, ledger ? owedMana(ledger) : '', [...payments, payment, ...others]);
  if (unpaid.some(({ kind }) => kind === 'mana')) return left.length > 0;
  const counted = intendedFor(intended, payment.component)?.objects ?? [];
  return payment.objects.length === counted.length && payment.objects.every((id) => counted.includes(id));
}

/** The mana is one component, so it is paid whole. What an outer cast needs stays in the pool if it can. */
function payMana(game: Game, { player, object, intended }: Proposal, total: string, symbols?: string): readonly Mana[] {
  const left = manaLeftAfter(game, total, [...spellOf(game, object).payments, ...intended]);
  const isNamed = (cost: ManaCost) => symbols === undefined || sorted(cost) === sorted(parseMana(symbols));
  const owed = isNamed(parseMana(total)) ? left : left.filter(isNamed);
  if (owed.length === 0 && left.length > 0) refuse(refusal('paidInPart', '601.2h', object));
  const outer = game.state.frames.at(-2);
  const keep = outer?.kind === 'proposal' && outer.ledger ? parseMana(outer.ledger.mana) : undefined;
  for (const cost of owed) {
    const spent = takeFromPool(game, player, cost, object, keep);
    if (spent) return spent;
  }
  return refuse(refusal('notEnoughMana', '601.2h', object));
}

const sorted = ({ generic, symbols }: ManaCost): string => formatMana({ generic, symbols: symbols.toSorted() });
