/** Keyword actions (701) and predefined tokens (111.10), spelled out in the card vocabulary. */
export * from './creatures.ts';
export * from './exile.ts';
export * from './library.ts';
export * from './roles.ts';
export * from './tokens.ts';
export * from './votes.ts';
