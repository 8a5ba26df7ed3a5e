import type { Cost } from '@uhrwerk/engine/cards';
import {
  all,
  cant,
  type Limit,
  non,
  type Permission,
  type Ref,
  type Requirement,
  type Restriction,
} from '@uhrwerk/engine/cards';
import { payment } from '../costs/parts.ts';
import { keywordName } from '../keywords/index.ts';
import { listOf, map, oneOf, type Phrase, phrase, rule } from '../language/index.ts';
import { adjective, aNoun, forEach, noun, numeral, objects } from '../nouns/index.ts';
import { anyParty } from '../triggers/parties.ts';
import type { Trait } from './traits.ts';

export const forbidding =
  (action: Restriction['action'], other?: Ref): Trait =>
  (subject) => [cant(subject, action, other)];

export const permitting =
  (action: Permission['action'], other?: Ref): Trait =>
  (subject) => [{ kind: 'permit', action, subject, other }];

export const limiting =
  (action: Limit['action'], amount: Limit['amount']): Trait =>
  (subject) => [{ kind: 'limit', action, subject, amount }];

export const requiring =
  (action: Requirement['action'], other?: Ref): Trait =>
  (subject) => [{ kind: 'require', action, subject, other }];

const together =
  (...each: readonly Trait[]): Trait =>
  (subject) =>
    each.flatMap((one) => one(subject));

/** More than a table can hold. */
const ANY_NUMBER = 1_000_000;

const actions: Phrase<readonly ('attack' | 'block' | 'beBlocked' | 'transform' | 'crew')[]> = rule(() => [
  listOf(
    oneOf({
      attack: 'attack',
      block: 'block',
      'be blocked': 'beBlocked',
      transform: 'transform',
      'crew Vehicles': 'crew',
    }),
    'or',
  ),
]);

const creatures: Phrase<Ref> = rule(() => [
  map(listOf(noun, '(or|and/or) [by]'), (each) =>
    each.length === 1 ? all(each[0]?.filter ?? {}) : all({ anyOf: each.map(({ filter }) => filter) }),
  ),
  objects,
]);

const perCreature = phrase`for each (creature they control that's (attacking you|attacking you or a planeswalker you control|attacking a planeswalker you control|blocking)|of those creatures)`;

const perSubject = rule(() => [perCreature, phrase`for each ${adjective} creature they control that's attacking`]);

const price: Phrase<readonly Cost[]> = rule(() => {
  const toll = phrase`unless (its controller|their controller|you) ${payment}`.to(([only, other], context) =>
    only && !other ? only : context.refuse('a choice of prices'),
  );
  // Each creature owes the price once, so "for each of those creatures" must not be read as a part of it.
  return [phrase`${toll} ${perSubject}`.to((costs) => costs), toll];
});

const restriction: Phrase<Trait> = rule<Trait>(() => [
  map(actions, (each) => together(...each.map((action) => forbidding(action)))),
  phrase`${actions} alone`.to((each) =>
    together(...each.map((action) => forbidding(action === 'attack' ? 'attackAlone' : 'blockAlone'))),
  ),
  phrase`attack ${anyParty}`.to(({ ref }) => forbidding('attack', ref)),
  phrase`block ${creatures}`.to((other) => forbidding('block', other)),
  phrase`be blocked by ${creatures}`.to((other) => forbidding('beBlocked', other)),
  phrase`block or be blocked by ${creatures}`.to((other) =>
    together(forbidding('block', other), forbidding('beBlocked', other)),
  ),
  phrase`be blocked except by ${creatures}`.to((is) =>
    forbidding('beBlocked', all(non(typeof is === 'object' && is.kind === 'all' ? is.filter : { is }))),
  ),
  phrase`be blocked by more than ${numeral} creature[s]`.to((most) => limiting('mostBlockers', most)),
  phrase`be blocked except by ${numeral} or more creatures`.to((fewest) => limiting('fewestBlockers', fewest)),
]);

/** 701.15b: it attacks, and a player other than the one who goaded it. */
const goaded: Trait = together(requiring('attack'), requiring('attack', 'opponents'));

const evasion = oneOf({ 'it had (reach|flying)': 'flying', "(it had|they didn't have) shadow": 'shadow' });

const always = phrase`[each combat|each turn] if able`;

/** What creatures can't, must or may do in combat (508.1c, 508.1d, 509.1b, 509.1c). */
export const combatTrait: Phrase<Trait> = rule<Trait>(() => [
  phrase`can't ${restriction}`,
  phrase`can't ${restriction} ${price}`.to(
    (trait, unlessPays, context): Trait =>
      (subject) =>
        trait(subject).map((each) =>
          each.kind === 'forbid' ? { ...each, unlessPays } : context.refuse('a price for what'),
        ),
  ),
  phrase`can block only ${noun}`.to(({ filter }) => forbidding('block', all(non(filter)))),
  phrase`can block an additional creature [each combat]`.as(limiting('extraBlocks', 1)),
  phrase`can block (an additional|up to) ${numeral} [additional] creatures [each combat]`.to((more) =>
    limiting('extraBlocks', more),
  ),
  phrase`can block any number of creatures`.as(limiting('extraBlocks', ANY_NUMBER)),
  phrase`can attack as though (it|they) didn't have defender`.as(permitting('attackAsDefender')),
  phrase`can block ${creatures} as though ${evasion}`.to(
    (other, keyword): Trait =>
      (subject) => [{ kind: 'permit', action: 'blockDespite', subject, other, keyword }],
  ),
  phrase`can be blocked as though (it|they) didn't have ${keywordName}`.to(
    (keyword, context): Trait =>
      (other) =>
        keyword.endsWith('walk')
          ? [{ kind: 'permit', action: 'blockDespite', subject: all({}), other, keyword }]
          : context.refuse('blocked despite what'),
  ),
  phrase`can block an additional creature each combat ${forEach}`.to((more) => limiting('extraBlocks', more)),
  phrase`can attack as though (it|they) had haste`.as(permitting('attackAtOnce')),
  phrase`attack[s] a player other than you if able`.as(requiring('attack', 'opponents')),
  phrase`attack[s] ${anyParty} ${always}`.to(({ ref }) => requiring('attack', ref)),
  phrase`block[s] ${objects} ${always}`.to((attacker) => requiring('block', attacker)),
  phrase`must be blocked by ${aNoun} ${always}`.to(({ filter }) => requiring('beBlocked', all(filter))),
  phrase`attack[s] ${always}`.as(requiring('attack')),
  phrase`block[s] ${always}`.as(requiring('block')),
  phrase`attack[s] or block[s] ${always}`.as(together(requiring('attack'), requiring('block'))),
  phrase`must be blocked ${always}`.as(requiring('beBlocked')),
  phrase`(is|are) goaded`.as(goaded),
  phrase`assign[s] combat damage equal to (its|their) toughness rather than (its|their) power`.as(
    permitting('assignByToughness'),
  ),
]);

export const lure = (blockers: Ref, attacker: Ref): Requirement => ({
  kind: 'require',
  action: 'lure',
  subject: attacker,
  other: blockers,
});
