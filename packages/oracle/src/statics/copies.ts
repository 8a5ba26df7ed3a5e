import { type Change, has } from '@uhrwerk/engine/cards';
import { listOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { grantedAbilities } from '../lines.ts';
import { characteristic } from './characteristics.ts';
import { identity } from './identity.ts';

export const exception: Phrase<readonly Change[]> = rule<readonly Change[]>(() => [
  phrase`(it|he|she|they|the token|the tokens) ${listOf(characteristic, 'and')}`.to((each) => each.flat()),
  phrase`they're ${identity}`,
  phrase`(it|he|she) has ${optional(phrase`${grantedAbilities} and`)} this ability`.to((abilities) => [
    ...(abilities ? [has(abilities)] : []),
    { kind: 'thisAbility' },
  ]),
  phrase`(its|his|her) name is ~`.to((context) => [{ kind: 'setName', name: context.face.name }]),
  phrase`with ${grantedAbilities}`.to((abilities) => [has(abilities)]),
]);

/** ", except it's a Spirit and it has flying" (707.9). */
export const copyExceptions: Phrase<readonly Change[]> = rule(() => [
  phrase`[,] except ${listOf(exception, 'and')}`.to((each) => each.flat()),
]);
