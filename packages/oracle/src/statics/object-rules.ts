import {
  all,
  aSpell,
  cant,
  controllerOf,
  described,
  type Filter,
  non,
  opponentsControl,
  type Ref,
  type Restriction,
} from '@uhrwerk/engine/cards';
import { isSame, map, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { adjective, aNoun, cardType, counterName, noun, numeral } from '../nouns/index.ts';
import { forbidding } from './combat.ts';
import type { Trait } from './traits.ts';

const aKind: Phrase<Filter> = rule(() => [adjective, map(cardType, ({ name }) => ({ type: name }))]);

/** What may not target. An ability is looked at by its source. */
const targeters: Phrase<Filter> = rule<Filter>(() => [
  phrase`spells or abilities`.as({}),
  phrase`abilities your opponents control`.as({ ...opponentsControl, not: aSpell }),
  phrase`abilities from ${aKind} sources`.to((sources) => described(sources, { not: aSpell })),
  phrase`spells or abilities your opponents control`.as(opponentsControl),
  phrase`${adjective} spells or abilities from ${adjective} sources`.to((spells, sources, context) =>
    isSame(spells, sources) ? spells : context.refuse('two kinds of targeters'),
  ),
  map(noun, ({ filter, nouns }, context) =>
    nouns.at(-1) === 'spell' ? { ...filter, ...aSpell } : context.refuse('targeted by what'),
  ),
]);

export const exceptMana = optional(phrase`unless they're mana abilities`.as('notMana'));

export const cannotBeActivated = (sources: Ref, abilities?: Restriction['abilities']): Restriction => ({
  kind: 'forbid',
  action: 'activate',
  subject: 'players',
  other: sources,
  abilities,
});

export const withoutCounters =
  (counter?: string): Trait =>
  (subject) => [{ kind: 'forbid', action: 'getCounters', subject, counter }];

/** What can't happen to objects outside combat. */
export const objectRule: Phrase<Trait> = rule<Trait>(() => [
  phrase`(doesn't|don't) untap during your untap step`.as((subject: Ref) => [
    { kind: 'forbid', action: 'untap', subject, if: subject === 'self' ? undefined : { kind: 'during', of: 'you' } },
  ]),
  phrase`(doesn't|don't) untap during (its controller's|their controllers'|their controller's) untap step[s]`.to(
    (context) => {
      const latest = context.recall(({ sort, plural }) => sort !== 'player' && !plural);
      if (latest && !context.said) context.mention(controllerOf(latest.ref), { sort: 'player' });
      return forbidding('untap');
    },
  ),
  phrase`can't ${oneOf({
    'be countered': 'beCountered',
    'be regenerated': 'beRegenerated',
    'become untapped': 'becomeUntapped',
    transform: 'transform',
    'be sacrificed': 'beSacrificed',
    'enter the battlefield': 'enter',
  })}`.to((action) => forbidding(action)),
  phrase`can't be ${oneOf({
    equipped: { subtype: 'Equipment' },
    enchanted: { subtype: 'Aura' },
    'enchanted by other Auras': { subtype: 'Aura', not: { is: 'self' } },
  })}`.to((filter) => forbidding('beAttached', all(filter))),
  phrase`can't have ${optional(counterName)} counters put on (it|them)`.to((counter) => withoutCounters(counter)),
  phrase`can't have more than ${numeral} ${counterName} counters on it`.to(
    (amount, counter): Trait =>
      (subject) => [{ kind: 'limit', action: 'mostCounters', subject, amount, counter }],
  ),
  phrase`can be the target[s] of spells and abilities ${optional(phrase`you control`.as<Ref>('you'))} as though (it|they) didn't have hexproof`.to(
    (subject = 'players'): Trait =>
      (other) => [{ kind: 'permit', action: 'targetDespite', subject, other, keyword: 'hexproof' }],
  ),
  phrase`can be attached only to ${aNoun}`.to(
    ({ filter }): Trait =>
      (other) => [cant(all(non(filter)), 'beAttached', other)],
  ),
  phrase`can't be the target[s] of ${targeters}`.to((filter) => forbidding('beTargeted', all(filter))),
  phrase`(its|their) activated abilities with {T} in their costs can't be activated`.as((subject: Ref) => [
    cannotBeActivated(subject, 'tapping'),
  ]),
  phrase`(its|their) activated abilities can't be activated ${exceptMana}`.to(
    (abilities): Trait =>
      (subject) => [cannotBeActivated(subject, abilities)],
  ),
]);
