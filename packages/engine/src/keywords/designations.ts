import type { Ability } from '../cards/abilities.ts';
import type { EmblemEffect } from '../cards/effects.ts';
import type { Ref } from '../cards/selectors.ts';
import { all, beginningOf, controllerOf, creature, draw, when } from '../cards/words/index.ts';

export const MONARCH = 'Monarch';
export const BLESSING = "City's Blessing";

export const designation = (name: string, owner?: Ref): Ref => all({ zone: 'command', name, ...(owner && { owner }) });

/** An emblem's abilities work in the command zone (114.4). */
export const inCommandZone = (ability: Ability): Ability =>
  ability.kind === 'static' || ability.kind === 'triggered' || ability.kind === 'activated'
    ? { ...ability, zone: 'command' }
    : ability;

/** 725.2. Whoever takes the crown gets this same emblem. */
export const becomeMonarch = (player: Ref = 'you'): EmblemEffect => ({
  kind: 'emblem',
  player,
  name: MONARCH,
  unique: 'game',
  abilities: [
    when(beginningOf('end', 'you'), draw(1)),
    when(
      { type: 'damage', subject: 'you', source: all(creature), detail: 'combat' },
      { kind: 'emblem', player: controllerOf('eventSource'), name: MONARCH, unique: 'game' },
    ),
  ].map(inCommandZone),
});

export const INITIATIVE = 'Initiative';
/** What a player has once they have completed a dungeon. */
export const EXPLORER = 'Completed Dungeon';

export type TimeOfDay = 'Day' | 'Night';

/** 731.1. */
export const itBecomes = (name: TimeOfDay): EmblemEffect => ({
  kind: 'emblem',
  name,
  abilities: [],
  unique: 'game',
  ends: name === 'Day' ? 'Night' : 'Day',
});
