/** A player's place in the match's list of players. It is the same at both tables. */
export type PlayerId = number;

/**
 * An object as it is in one zone. A zone change makes a new object (400.7), so an id is a slot in the state's array
 * plus a generation: the slot follows the card, and an id of an earlier generation means "as it last was".
 */
export type ObjectId = number;

/** Players and objects share one range of numbers, because targets and damage take either. */
export type EntityId = PlayerId | ObjectId;

/** How many objects one table can hold. */
export const SLOTS = 0x10000;

export const isPlayer = (id: EntityId): boolean => id < SLOTS;
export const isObject = (id: EntityId): boolean => id >= SLOTS;
export const slotOf = (id: ObjectId): number => id & (SLOTS - 1);
export const nextGeneration = (id: ObjectId): ObjectId => id + SLOTS;
