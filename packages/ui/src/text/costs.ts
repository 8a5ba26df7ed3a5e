import type { Amount, Component, CostAction, GameState, LedgerLine, Payment } from '@uhrwerk/engine';
import { listOf, type Message, msg } from './message.ts';
import { keywordName } from './terms.ts';
import type { Voice } from './voice.ts';

const ACTIONS: Record<CostAction, Message> = {
  sacrifice: msg('Sacrifice {n}', '{n} opfern'),
  discard: msg('Discard {n}', '{n} abwerfen'),
  exile: msg('Exile {n}', '{n} ins Exil schicken'),
  return: msg('Return {n} to hand', '{n} auf die Hand nehmen'),
  reveal: msg('Reveal {n}', '{n} vorzeigen'),
  tap: msg('Tap {n}', '{n} tappen'),
};

const COSTS = {
  life: msg('{n} life', '{n} Lebenspunkte'),
  loyalty: msg('Loyalty {n}', 'Loyalität {n}'),
  mill: msg('Mill {n}', '{n} millen'),
  removeCounters: msg('Remove {counter} counters: {n}', '{counter}-Marken entfernen: {n}'),
  power: msg('creatures with total power {n} or more', 'Kreaturen mit Gesamtstärke {n} oder mehr'),
  manaValue: msg('cards with total mana value {n} or more', 'Karten mit Gesamt-Manabetrag {n} oder mehr'),
  itself: msg('this card', 'Diese Karte'),
  permanents: msg(
    '{n, plural, one {a permanent} other {# permanents}}',
    '{n, plural, one {Eine bleibende Karte} other {# bleibende Karten}}',
  ),
  cards: msg('{n, plural, one {a card} other {# cards}}', '{n, plural, one {Eine Karte} other {# Karten}}'),
};

export const LEDGER_LINES: Record<LedgerLine['kind'], Message> = {
  printed: msg('Printed cost', 'Aufgedruckte Kosten'),
  alternative: msg('Alternative cost', 'Alternative Kosten'),
  additional: msg('Additional cost', 'Zusatzkosten'),
  increase: msg('Increase', 'Erhöhung'),
  reduce: msg('Reduction', 'Reduzierung'),
  floor: msg('Minimum', 'Mindestkosten'),
};

const shown = (amount: Amount): string | number => (typeof amount === 'number' ? amount : 'X');

export function describeCost({ t, locale }: Voice, cost: Component): string {
  switch (cost.kind) {
    case 'mana':
      return cost.mana;
    case 'tapSelf':
      return '{T}';
    case 'untapSelf':
      return '{Q}';
    case 'life':
    case 'loyalty':
      return t(COSTS[cost.kind], { n: shown(cost.amount) });
    case 'mill':
      return t(COSTS.mill, { n: shown(cost.count) });
    case 'removeCounters':
      return t(COSTS.removeCounters, { n: shown(cost.count), counter: cost.counter });
    case 'deed':
      return keywordName(locale, cost.name);
    case 'payWith':
      return keywordName(locale, cost.keyword);
    case 'objects': {
      if (cost.total) return t(ACTIONS[cost.action], { n: t(COSTS[cost.total.of], { n: cost.total.atLeast }) });
      if (cost.filter.is === 'self') return t(ACTIONS[cost.action], { n: t(COSTS.itself) });
      const things = ['sacrifice', 'tap', 'return'].includes(cost.action) ? COSTS.permanents : COSTS.cards;
      return t(ACTIONS[cost.action], { n: typeof cost.count === 'number' ? t(things, { n: cost.count }) : 'X' });
    }
  }
}

export const describeCosts = (voice: Voice, costs: readonly Component[]): string =>
  costs.map((cost) => describeCost(voice, cost)).join(', ');

const LOCKED_IN = msg('Locked in: {mana}.', 'Festgelegt: {mana}.');

/** The total of the innermost cast, if it has one yet. */
export function describeTotal({ t }: Voice, { frames }: GameState): string[] {
  const frame = frames.at(-1);
  return frame?.kind === 'proposal' && frame.ledger ? [t(LOCKED_IN, { mana: frame.ledger.mana })] : [];
}

const PAID = msg('Paid: {payment}.', 'Bezahlt: {payment}.');
const MADE_BY = msg('{mana} from {source}', '{mana} von {source}');

/** Each mana that was spent, with what made it. */
function describeSpent({ t, name, locale }: Voice, mana: Payment['mana']): string {
  const bySource = new Map<string | null, string>();
  for (const { type, source } of mana) {
    const maker = source === null ? null : name(source);
    bySource.set(maker, `${bySource.get(maker) ?? ''}{${type}}`);
  }
  const parts = [...bySource].map(([source, mana]) => (source === null ? mana : t(MADE_BY, { mana, source })));
  return listOf(locale, parts);
}

export const describePaid = (voice: Voice, payment: Payment): string =>
  voice.t(PAID, { payment: describePayment(voice, payment) });

/** What paid for one component. */
export function describePayment(voice: Voice, { component, objects, mana }: Payment): string {
  if (component.kind === 'mana') return mana.length > 0 ? `${component.mana} ← ${describeSpent(voice, mana)}` : '{0}';
  if (objects.length === 0) return describeCost(voice, component);
  if (component.kind === 'objects') return voice.t(ACTIONS[component.action], { n: voice.names(objects) });
  return `${describeCost(voice, component)}: ${voice.names(objects)}`;
}
