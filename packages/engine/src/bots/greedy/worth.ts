import type { RulesKeyword } from '../../cards/abilities.ts';
import type { SeenObject } from '../view.ts';

export const has = ({ face }: SeenObject, keyword: RulesKeyword): boolean =>
  face.abilities.some((ability) => ability.kind === 'keyword' && ability.keyword === keyword);

export const isCreature = ({ face }: SeenObject): boolean => face.types.includes('creature');
export const isLand = ({ face }: SeenObject): boolean => face.types.includes('land');
export const powerOf = ({ face }: SeenObject): number => Math.max(0, face.power ?? 0);
export const healthOf = ({ face, damage }: SeenObject): number => (face.toughness ?? 0) - damage;

/** On the bot's one scale, where a 2/2 is worth 5 and a card in hand about 3. */
export function worthOf(object: SeenObject): number {
  if (isCreature(object)) return 1 + powerOf(object) + (object.face.toughness ?? 0) + object.face.abilities.length;
  return isLand(object) ? 2.5 : 3 + object.manaValue;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** A copy, with the highest score first. */
export function ranked<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}
