import {
  type Ability,
  all,
  among,
  anyOf,
  bound,
  creature,
  exists,
  type Face,
  is,
  planeswalker,
  when,
  youControl,
} from '@uhrwerk/engine/cards';

/** 310.11b */
const DEFEAT = when(
  { type: 'removeCounters', subject: 'self', detail: 'defense', if: is('self', { not: { counter: 'defense' } }) },
  { kind: 'move', what: 'self', to: 'exile', as: 'defeated' },
  {
    kind: 'cast',
    among: among({ kind: 'now', of: bound('defeated') }, { layout: 'transform' }),
    way: { kind: 'alternativeCost', cost: [], transformed: true },
  },
);

/** 205.4e */
const NEEDS_A_LEGEND: Ability = {
  kind: 'castOnly',
  condition: exists(all({ supertype: 'legendary' }, anyOf(creature, planeswalker), youControl)),
};

/** The rules that come with a type line, and of which only reminder text speaks. */
export function intrinsicAbilities({ supertypes, types, subtypes }: Face): Ability[] {
  if (subtypes.includes('Siege')) return [DEFEAT];
  const isSpell = types.includes('instant') || types.includes('sorcery');
  return isSpell && supertypes.includes('legendary') ? [NEEDS_A_LEGEND] : [];
}
