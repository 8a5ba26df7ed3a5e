import type { Comparison, Filter, Ref } from '../selectors.ts';
import type { Color, Zone } from '../terms.ts';

/** All of these at once, as one flat filter. Only a key that comes up again goes under `allOf`. */
export function described(...filters: readonly Filter[]): Filter {
  const merged: Record<string, unknown> = {};
  const again: Filter[] = [];
  for (const filter of filters) {
    for (const [key, value] of Object.entries(filter)) {
      if (key === 'allOf') again.push(...(filter.allOf ?? []));
      else if (merged[key] === undefined) merged[key] = value;
      else if (value !== undefined && value !== merged[key]) again.push({ [key]: value });
    }
  }
  return again.length > 0 ? { ...merged, allOf: again } : merged;
}

export const anyOf = (...filters: readonly Filter[]): Filter => ({ anyOf: filters });
export const non = (filter: Filter): Filter => ({ not: filter });

export const artifact: Filter = { type: 'artifact' };
export const battle: Filter = { type: 'battle' };
export const creature: Filter = { type: 'creature' };
export const enchantment: Filter = { type: 'enchantment' };
export const instant: Filter = { type: 'instant' };
export const land: Filter = { type: 'land' };
export const planeswalker: Filter = { type: 'planeswalker' };
export const sorcery: Filter = { type: 'sorcery' };
export const basic: Filter = { supertype: 'basic' };
export const subtype = (name: string): Filter => ({ subtype: name });
export const colored = (color: Color): Filter => ({ color });

export const permanent: Filter = { zone: 'battlefield' };
export const aSpell: Filter = { zone: 'stack', status: 'spell' };
export const anAbility: Filter = { zone: 'stack', status: 'ability' };
export const inYour = (zone: Zone): Filter => ({ zone, owner: 'you' });

export const tapped: Filter = { status: 'tapped' };
export const untapped: Filter = non(tapped);
export const attacking: Filter = { status: 'attacking' };
export const blocking: Filter = { status: 'blocking' };

export const itself: Filter = { is: 'self' };
export const another: Filter = non(itself);
export const youControl: Filter = { controller: 'you' };
export const opponentsControl: Filter = { controller: 'opponents' };

export const withKeyword = (keyword: string): Filter => ({ keyword });
export const withPower = (power: Comparison): Filter => ({ power });
export const withManaValue = (manaValue: Comparison): Filter => ({ manaValue });
export const thatTargets = (targeting: Ref): Filter => ({ targeting });
