import {
  type AddManaEffect,
  all,
  anAbility,
  anyOf,
  aSpell,
  bound,
  cant,
  described,
  type Effects,
  type Filter,
  has,
  is,
  type ManaTraits,
  modify,
  non,
  permanent,
  until,
} from '@uhrwerk/engine/cards';
import { script } from '../effects/body.ts';
import { keywords } from '../keywords/index.ts';
import { later, listOf, map, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { aNoun, either, noun } from '../nouns/index.ts';
import { spells } from './spells.ts';

/** What a sentence says about the mana that was just added (106.6). */
type Rider = Pick<AddManaEffect, 'only' | 'traits'>;

const special = (keyword: string): Filter => ({ abilityOf: keyword });
const TURNING_UP = anyOf(...['morph', 'disguise', 'manifest'].map(special));

const sources: Phrase<Filter> = rule(() => [
  map(
    rule(() => [noun, aNoun]),
    ({ filter, nouns }) => (nouns.includes('source') || filter.zone ? filter : described(filter, permanent)),
  ),
]);

export const use: Phrase<Filter> = rule<Filter>(() => [
  phrase`[to] cast ${spells}`,
  phrase`[to] cast your commander`.as(described(aSpell, { commander: true, owner: 'you' })),
  phrase`[to] pay a disturb cost`.as(described(aSpell, { paid: 'disturb' })),
  phrase`[to] activate (abilities|an ability) ${optional(phrase`of ${sources}`)}`.to((of) =>
    of ? described(anAbility, { source: all(of) }) : anAbility,
  ),
  phrase`[to] activate (an equip ability|equip abilities)`.as(described(anAbility, { abilityOf: 'equip' })),
  oneOf({
    '[to] turn (permanents|a permanent|creatures) face up': TURNING_UP,
    '[to] unlock (a door|doors)': special('unlock'),
    '[to] foretell (cards|a card from your hand)': special('foretell'),
  }),
]);

const FUNDED = bound('funded');
const whileCast = { while: is(FUNDED, { status: 'there' }) };
const spentOn = (spell: Filter, effects: Effects): ManaTraits => ({ onSpent: { spell, effects } });
const uncounterable: Effects = [until(whileCast, cant(FUNDED, 'beCountered'))];

export const manaRider: Phrase<Rider> = rule<Rider>(() => [
  phrase`spend this mana only ${listOf(use, '(or|and)')}`.to((each) => ({ only: either(each) })),
  phrase`spend this mana only to cast ${spells} , and that spell can't be countered`.to((only) => ({
    only,
    traits: spentOn({}, uncounterable),
  })),
  phrase`(this mana can't be spent|you can't spend this mana) to cast ${spells}`.to((filter) => ({
    only: non(filter),
  })),
  phrase`until end of ${oneOf({ turn: 'endOfTurn', combat: 'endOfCombat' })} , (you|they) don't lose this mana as steps [and phases] end`.to(
    (keep) => ({ traits: { keep } }),
  ),
  phrase`if that mana is spent on ${spells} , (it|that spell) can't be countered`.to((spell) => ({
    traits: spentOn(spell, uncounterable),
  })),
  phrase`if (that|this) mana is spent on ${spells} , (it|that creature) gains ${keywords} ${optional(phrase`until end of turn`.as('endOfTurn'))}`.to(
    (spell, abilities, end) => ({ traits: spentOn(spell, [until(end ?? 'forever', modify(FUNDED, has(abilities)))]) }),
  ),
  phrase`when (that mana is spent|you spend this mana) to cast ${spells} , ${later(script)}`.to(
    (spell, text, context) => {
      context.mention(FUNDED, { nouns: ['spell'] });
      return { traits: spentOn(spell, [{ kind: 'reflex', script: text(context) }]) };
    },
  ),
]);
