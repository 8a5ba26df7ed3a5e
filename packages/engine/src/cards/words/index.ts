/** Builders for the card vocabulary. Each phrase has one form, so two readings of a card can be compared. */
export * from './abilities.ts';
export * from './amounts.ts';
export * from './continuous.ts';
export * from './costs.ts';
export * from './effects.ts';
export * from './events.ts';
export * from './filters.ts';
export * from './flow.ts';
export * from './refs.ts';
