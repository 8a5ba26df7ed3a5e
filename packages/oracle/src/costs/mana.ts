import { addAnyColor, addMana, type Effects } from '@uhrwerk/engine/cards';
import { listOf, type Phrase, phrase, rule } from '../language/index.ts';
import { mana } from '../nouns/index.ts';

/** A verb phrase, like those of `effects/`: `context.actor` is who adds it. */
export const manaAction: Phrase<Effects> = rule(() => [
  phrase`add ${listOf(mana, 'or')}`.to((choices) => [addMana(...choices)]),
  phrase`add one mana of any color`.as([addAnyColor]),
]);
