import {
  type Ability,
  ascend,
  ascendOnResolving,
  asLongAs,
  backup,
  bloodthirst,
  cipher,
  defineToken,
  dies,
  draw,
  type Effect,
  enters,
  entersPrepared,
  epic,
  exists,
  firebending,
  gift,
  gifted,
  haunt,
  maxSpeed,
  mayhemForLand,
  mobilize,
  modular,
  PREDEFINED_TOKENS,
  type PrintedAbility,
  paradigm,
  partnerWith,
  rulesKeyword,
  type Script,
  soulmate,
  spell,
  sunburst,
  takeExtraTurn,
  union,
  withOtherText,
} from '@uhrwerk/engine/cards';
import { body, script } from '../effects/body.ts';
import { type Context, map, oneOf, optional, type Phrase, phrase, rule, several, token } from '../language/index.ts';
import { ability } from '../lines.ts';
import { mana, numeral, whereX } from '../nouns/index.ts';
import { traits } from '../statics/traits.ts';
import { price } from './priced.ts';

const blueToken = (type: string, size: number) =>
  defineToken({ type: `Creature — ${type}`, colors: ['U'], size: [size, size] });

/** 702.174d to 702.174i. */
const present: Phrase<Effect> = rule<Effect>(() => [
  phrase`a card`.as(draw(1, gifted)),
  phrase`an extra turn`.as(takeExtraTurn(gifted)),
  phrase`a ${oneOf({ Food: 'Food', Treasure: 'Treasure' })}`.to((name) => ({
    kind: 'create',
    token: PREDEFINED_TOKENS[name](),
    player: gifted,
  })),
  phrase`a tapped Fish`.as({ kind: 'create', token: blueToken('Fish', 1), player: gifted, tapped: true }),
  phrase`an Octopus`.as({ kind: 'create', token: blueToken('Octopus', 8), player: gifted }),
]);

/** The rest of the line. */
const name = rule(() => [map(several(token((text) => text)), (words) => words.join(' ').replace(/ (?=,|'s)/g, ''))]);

const pricedMode: Phrase<Script> = rule(() => [
  phrase`(+|•) ${mana} — ${script}`.to(
    (symbols, mode): Script => ({ ...mode, cost: [{ kind: 'mana', mana: symbols }] }),
  ),
]);

/** A quoted ability has no card types to go by. */
const typesOf = (context: Context) =>
  context.face.types.length > 0 ? context.face.types : context.refuse('a keyword of the card itself');

/** The keywords that depend on the card they are printed on, or that only deck building looks at. */
export const printedOnly: Phrase<PrintedAbility> = rule<PrintedAbility>(() => [
  phrase`ascend`.to((context) => (context.isSpell ? { ...spell(ascendOnResolving), keyword: 'ascend' } : ascend)),
  phrase`sunburst`.to((context) => sunburst(typesOf(context).includes('creature') ? '+1/+1' : 'charge')),
  oneOf({ cipher, epic }),
  phrase`paradigm`.to(({ face }) => paradigm(face.name)),
  phrase`haunt`.to((context) => haunt(context.isSpell)),
  phrase`read ahead`.as([]),
  phrase`modular — sunburst`.as(modular({ kind: 'spent', mana: 'colors' })),
  phrase`bloodthirst X`.as(bloodthirst('x')),
  phrase`backup ${numeral}`.to((count) => backup(count, [])),
  phrase`gift ${present}`.to((effect, context) => gift(effect, !context.isSpell)),
  phrase`${oneOf({ overload: 'overload', cleave: 'cleave' })} ${price}`.to((keyword, cost) =>
    withOtherText(keyword, ...cost),
  ),
  phrase`(choose a Background|Doctor's companion|friends forever)`.as(rulesKeyword('partner')),
  phrase`partner — (character select|father & son|friends forever|survivors)`.as(rulesKeyword('partner')),
]);

/** The keywords that take up the rest of their paragraph. */
export const wholeLine: Phrase<readonly Ability[]> = rule<readonly Ability[]>(() => [
  phrase`partner with ${name}`.to((partner) => [partnerWith(partner)]),
  phrase`when ${optional(phrase`~ enters or`.as(true))} the creature (it|~) haunts dies, ${body}`.to(
    (orEnters, effect) => [
      ...(orEnters ? [{ kind: 'triggered', on: [enters('self')], body: effect } as const] : []),
      { kind: 'triggered', on: [dies('linked')], body: effect, zone: 'exile' },
    ],
  ),
  phrase`as long as ~ is paired with another creature, (both creatures|each of those creatures) ${traits}`.to((trait) =>
    trait(union('self', soulmate)).map((effect) => asLongAs(exists(soulmate), effect)),
  ),
  phrase`${oneOf({ firebending, mobilize })} X ${whereX}`.to((keyword, x, context) => {
    context.mention('self');
    return [keyword(x(context))];
  }),
  phrase`~ can be your commander`.as([rulesKeyword('commander')]),
  phrase`a deck can have any number of cards named ~`.as([rulesKeyword('any number')]),
  phrase`~ ${optional(phrase`saddles Mounts and`.as(true))} crews Vehicles as though its power were ${numeral} greater`.to(
    (saddles, value) =>
      (saddles ? (['saddle bonus', 'crew bonus'] as const) : (['crew bonus'] as const)).map((keyword) => ({
        kind: 'keyword',
        keyword,
        value,
      })),
  ),
  phrase`mayhem`.as([mayhemForLand]),
  phrase`~ enters prepared`.as([entersPrepared]),
  phrase`max speed — ${ability}`.to((granted, context) =>
    granted.map((each) =>
      each.kind === 'static' || each.kind === 'triggered' || each.kind === 'activated' || each.kind === 'keyword'
        ? maxSpeed(each)
        : context.refuse('casting at max speed'),
    ),
  ),
  phrase`${oneOf({ spree: 'spree', tiered: 'tiered' })} ${several(pricedMode)}`.to((keyword, modes) => [
    { kind: 'spell', keyword, body: { modes, min: 1, max: keyword === 'spree' ? modes.length : 1 } },
  ]),
]);
