import { all, type Continuous, type Ref } from '@uhrwerk/engine/cards';
import { map, oneOf, type Phrase, phrase, rule } from '../language/index.ts';
import { priceChange } from './prices.ts';
import { spells } from './spells.ts';

type Said = readonly Continuous[];

const who = oneOf<Ref>({ you: 'you', players: 'players' });

/** A whole clause about what may be cast, and for how much. */
export const castingStatement: Phrase<Said> = rule<Said>(() => [
  map(priceChange, (effect) => [effect]),
  phrase`${who} may spend mana as though it were mana of any color to cast ${spells}`.to((subject, filter) => [
    { kind: 'permit', action: 'spendAnyColor', subject, other: all(filter) },
  ]),
]);
