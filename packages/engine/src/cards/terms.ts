export const COLORS = ['W', 'U', 'B', 'R', 'G'] as const;
export type Color = (typeof COLORS)[number];

export const MANA_TYPES = [...COLORS, 'C'] as const;
export type ManaType = (typeof MANA_TYPES)[number];

/** Mana symbols as printed: `{X}{2}{R/W}{B/P}`. */
export type ManaSymbols = string;

export const PERMANENT_TYPES = ['artifact', 'battle', 'creature', 'enchantment', 'land', 'planeswalker'] as const;
export const CARD_TYPES = [...PERMANENT_TYPES, 'instant', 'kindred', 'sorcery'] as const;
export type CardType = (typeof CARD_TYPES)[number];

export const SUPERTYPES = ['basic', 'legendary', 'snow', 'world'] as const;
export type Supertype = (typeof SUPERTYPES)[number];

export const BASIC_LAND_TYPES = { Plains: 'W', Island: 'U', Swamp: 'B', Mountain: 'R', Forest: 'G' } as const;

export const PLAYER_ZONES = ['library', 'hand', 'graveyard', 'exile', 'command'] as const;
export type PlayerZone = (typeof PLAYER_ZONES)[number];

/** `none` is outside the game. */
export type Zone = PlayerZone | 'battlefield' | 'stack' | 'none';

export const STEPS = [
  'untap',
  'upkeep',
  'draw',
  'main1',
  'beginCombat',
  'attackers',
  'blockers',
  'firstStrike',
  'damage',
  'endCombat',
  'main2',
  'end',
  'cleanup',
] as const;
export type Step = (typeof STEPS)[number];

export const CASTING_STEPS = ['announce', 'choose', 'targets', 'divide', 'legality', 'cost', 'mana', 'pay'] as const;
export type CastingStep = (typeof CASTING_STEPS)[number];

/** Counters by their name: `+1/+1`, `loyalty`, `energy`. No entry is zero. */
export type Counters = Readonly<Record<string, number>>;
