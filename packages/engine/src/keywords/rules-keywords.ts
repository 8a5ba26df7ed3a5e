import type { KeywordAbility, RulesKeyword } from '../cards/abilities.ts';

/* @__NO_SIDE_EFFECTS__ */
export const rulesKeyword = (keyword: RulesKeyword): KeywordAbility => ({ kind: 'keyword', keyword });

export const deathtouch = rulesKeyword('deathtouch');
export const defender = rulesKeyword('defender');
export const doubleStrike = rulesKeyword('double strike');
export const firstStrike = rulesKeyword('first strike');
export const flash = rulesKeyword('flash');
export const flying = rulesKeyword('flying');
export const haste = rulesKeyword('haste');
export const hexproof = rulesKeyword('hexproof');
export const indestructible = rulesKeyword('indestructible');
export const infect = rulesKeyword('infect');
export const lifelink = rulesKeyword('lifelink');
export const menace = rulesKeyword('menace');
export const reach = rulesKeyword('reach');
export const shroud = rulesKeyword('shroud');
export const trample = rulesKeyword('trample');
export const vigilance = rulesKeyword('vigilance');
export const wither = rulesKeyword('wither');
