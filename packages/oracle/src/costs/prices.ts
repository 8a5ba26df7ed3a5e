import {
  all,
  anAbility,
  type CostChange,
  described,
  type Filter,
  non,
  permanent,
  type Ref,
} from '@uhrwerk/engine/cards';
import { keywordName } from '../keywords/index.ts';
import { later, map, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { aimedAt, anyObject, noun, numeral, whoseObject } from '../nouns/index.ts';
import { type Change, change, PRICED } from './changes.ts';
import { castSoFar, spells } from './spells.ts';

const place = oneOf({ first: 0, second: 1, third: 2 });

const pricedSpells: Phrase<Filter> = rule<Filter>(() => [
  spells,
  phrase`the ${place} ${spells} ${oneOf({ 'each turn': {}, 'during each of your turns': { of: 'you' } })}`.to(
    (equals, kind, turns) =>
      described(kind, {
        if: {
          kind: 'and',
          conditions: [
            { kind: 'compare', amount: castSoFar(kind), equals },
            { kind: 'during', ...turns },
          ],
        },
      }),
  ),
]);

const payer = oneOf<Ref>({ 'you (activate|pay)': 'you', 'your opponents (activate|pay)': 'opponents' });
const ability = (...filters: readonly (Filter | undefined)[]) =>
  described(anAbility, ...filters.filter((each) => each !== undefined));
const by = optional(map(payer, (controller): Filter => ({ controller })));

const of: Phrase<Filter> = rule(() => [
  phrase`of ${noun}`.to(({ filter, nouns }) => ({
    source: all(nouns.includes('source') || filter.zone ? filter : described(filter, permanent)),
  })),
]);

const aiming = optional(rule(() => [phrase`that target ${anyObject}`.to(aimedAt)]));
const labelled = rule(() => [keywordName, oneOf({ boast: 'boast', exhaust: 'exhaust' })]);

const pricedAbilities: Phrase<Filter> = rule<Filter>(() => [
  phrase`${labelled} abilities ${by} ${optional(of)} ${aiming}`.to((abilityOf, who, source, aim) =>
    ability({ abilityOf }, who, source, aim),
  ),
  phrase`equip costs ${by}`.to((who) => ability({ abilityOf: 'equip' }, who)),
  phrase`${whoseObject} equip (ability|abilities)`.to((source) => ability({ abilityOf: 'equip', source })),
]);

const anyActivated: Phrase<Filter> = rule<Filter>(() => [
  phrase`[activated] abilities ${by} ${optional(of)} ${aiming}`.to((who, source, aim) => ability(who, source, aim)),
  phrase`${whoseObject} activated abilities`.to((source) => ability({ source })),
]);

const WAYS = { flashback: 'flashback', dash: 'dash', blitz: 'blitz' };
const SPECIALS = {
  'plotting cards from your hand': 'plot',
  'foretelling cards from your hand': 'foretell',
  'unlock costs you pay': 'unlock',
};

export const changing = (filter: Filter, said: Change): CostChange => ({ kind: 'changeCost', of: filter, ...said });

/** In what follows, "it" and "that spell" are what is being paid for. */
export const itsChange = rule(() => [
  map(later(change), (meaning, context) => {
    context.mention(PRICED, { nouns: ['spell', 'ability'] });
    return meaning(context);
  }),
]);

/** A change to the costs of other spells and abilities (601.2f). */
export const priceChange: Phrase<CostChange> = rule<CostChange>(() => [
  phrase`${pricedSpells} ${itsChange}`.to(changing),
  phrase`${pricedSpells} ${itsChange} except during its controller's turn`.to((filter, said) =>
    changing(described(filter, non({ controller: 'activePlayer' })), said),
  ),
  phrase`${pricedSpells} that would cost less than ${numeral} mana to cast costs ${numeral} mana to cast`.to(
    (filter, least) => changing(filter, { action: 'floor', mana: `{${least}}` }),
  ),
  phrase`${pricedAbilities} ${itsChange}`.to(changing),
  phrase`${anyActivated} ${itsChange} unless they're mana abilities`.to(changing),
  // What targets is no mana ability (605.1a).
  phrase`${anyActivated} ${itsChange}`.to((filter, said) =>
    changing(filter, filter.targeting ? said : { ...said, manaAbilities: true }),
  ),
  phrase`${oneOf(WAYS)} costs ${by} ${itsChange}`.to((paid, who, said) =>
    changing({ paid, status: 'spell', ...who }, said),
  ),
  phrase`${oneOf(SPECIALS)} ${itsChange}`.to((special, said) => changing({ controller: 'you' }, { ...said, special })),
]);
