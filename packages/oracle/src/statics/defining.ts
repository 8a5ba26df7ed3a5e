import { type Ability, type Amount, modify, type StaticAbility } from '@uhrwerk/engine/cards';
import { hasNode, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { amount, numeral, plus } from '../nouns/index.ts';

const defining = (size: { power?: Amount; toughness?: Amount }): readonly Ability[] => [
  { kind: 'static', effect: modify('self', { kind: 'defineSize', ...size }), zone: 'everywhere' },
];

const mentioned = phrase`~ 's`.to((context) => context.mention('self'));

/** An ability that says what a `*` stands for (604.3). */
export const definition: Phrase<readonly Ability[]> = rule(() => [
  phrase`${mentioned} power and toughness are each equal to ${amount}`.to((_, both) =>
    defining({ power: both, toughness: both }),
  ),
  phrase`${mentioned} ${oneOf({ power: 'power', toughness: 'toughness' })} is equal to ${amount}`.to((_, key, value) =>
    defining({ [key]: value }),
  ),
  phrase`${mentioned} power is equal to ${amount} [,] and its toughness is equal to ${amount}`.to(
    (_, power, toughness) => defining({ power, toughness }),
  ),
  phrase`${mentioned} power is equal to ${amount} and its toughness is equal to that number ${optional(phrase`plus ${numeral}`)}`.to(
    (_, power, more = 0) => defining({ power, toughness: plus(power, more) }),
  ),
]);

/** 604.3a: it says what the object's own colours or subtypes are, come what may. */
export const isDefining = ({ effect, condition }: StaticAbility): boolean =>
  effect.kind === 'modify' &&
  effect.affects === 'self' &&
  !condition &&
  !hasNode(effect, (node) => 'chosen' in node) &&
  effect.changes.every(
    (change) => change.kind === 'setColors' || (change.kind === 'addTypes' && !change.types?.length),
  );
