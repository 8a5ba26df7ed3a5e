import type { PaymentPlan } from '@uhrwerk/engine';
import { listOf, msg } from './message.ts';
import { keywordName } from './terms.ts';
import type { Voice } from './voice.ts';

const POOL = msg('the mana in the pool', 'das Mana im Vorrat');

export function counted(items: readonly string[]): string[] {
  return [...new Set(items)].map((item) => {
    const times = items.filter((other) => other === item).length;
    return times > 1 ? `${times} × ${item}` : item;
  });
}

/** "2 × Mountain and Birds of Paradise {R}". What a source sacrifices or taps is in brackets. */
export function describePlan({ t, name, names, locale }: Voice, { activations, helpers }: PaymentPlan): string {
  const sources = activations.map(({ source, adds, objects }) =>
    [name(source), adds.join(''), objects.flat().length > 0 && `(${names(objects.flat())})`].filter(Boolean).join(' '),
  );
  const standIns = Object.entries(helpers)
    .filter(([, ids]) => ids.length > 0)
    .map(([keyword, ids]) => `${keywordName(locale, keyword)} (${counted(ids.map(name)).join(', ')})`);
  return listOf(locale, [...counted(sources), ...standIns]) || t(POOL);
}
