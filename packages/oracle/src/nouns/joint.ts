import {
  type Amount,
  type Condition,
  described,
  type Filter,
  numberOf,
  type Ref,
  type Trait,
} from '@uhrwerk/engine/cards';
import { map, oneOf, optional, type Phrase, phrase, rule, several } from '../language/index.ts';
import { comparison } from './amounts.ts';
import { type Noun, noun } from './noun.ts';
import { qualifier } from './qualifiers.ts';
import { measure } from './qualities.ts';
import { trait } from './tallies.ts';

/** What must hold of several objects together. */
export type Joint = (chosen: Ref) => Condition;

export interface JointNoun extends Noun {
  readonly joint?: Joint;
}

const alike =
  (kind: 'owner' | 'controller'): Joint =>
  (of) => ({ kind: 'compare', amount: numberOf({ kind, of }), atMost: 1 });

const asManyAs =
  (amount: (of: Ref) => Amount): Joint =>
  (of) => ({ kind: 'compare', amount: amount(of), atLeast: numberOf(of) });

export const ofDifferentPlayers = (kind: 'owner' | 'controller'): Joint => asManyAs((of) => numberOf({ kind, of }));

export const differing: Phrase<Trait> = oneOf<Trait>({
  '(with|that each have|that have) different names': 'name',
  'with different powers': 'power',
  'with different mana values': 'manaValue',
});

const constraint: Phrase<{ joint: Joint; filter?: Filter }> = rule<{ joint: Joint; filter?: Filter }>(() => [
  phrase`(from|in) a single graveyard`.as({ joint: alike('owner'), filter: { zone: 'graveyard' } }),
  phrase`controlled by the same player`.as({ joint: alike('controller') }),
  phrase`controlled by the same opponent`.as({ joint: alike('controller'), filter: { controller: 'opponents' } }),
  phrase`controlled by different players`.as({ joint: ofDifferentPlayers('controller') }),
  map(differing, (each) => ({ joint: asManyAs((of) => ({ kind: 'distinct', trait: each, of })) })),
  phrase`with total ${measure} ${comparison}`.to((kind, wanted, context) =>
    wanted.atMost === undefined
      ? context.refuse('a total that must be reached')
      : { joint: (of: Ref): Condition => ({ kind: 'compare', amount: { kind, of }, ...wanted }) },
  ),
  // Of two.
  phrase`that share a ${trait}`.to((each) => ({
    joint: (of: Ref): Condition => ({
      kind: 'compare',
      amount: numberOf({
        kind: 'among',
        of,
        filter: {
          if: {
            kind: 'compare',
            amount: numberOf({
              kind: 'among',
              of,
              filter: { shares: { trait: each, with: { kind: 'bound', name: 'it' } } },
            }),
            atLeast: numberOf(of),
          },
        },
      }),
      atLeast: numberOf(of),
    }),
  })),
]);

/** "Creature cards with different names in your graveyard". */
export const jointNoun: Phrase<JointNoun> = rule<JointNoun>(() => [
  noun,
  phrase`${noun} ${constraint} ${optional(several(qualifier))}`.to((base, { joint, filter = {} }, more = []) => ({
    ...base,
    filter: described(base.filter, filter, ...more.map((each) => each.filter)),
    joint,
  })),
]);
