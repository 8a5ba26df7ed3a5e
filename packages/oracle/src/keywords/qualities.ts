import {
  affinity,
  all,
  anyOf,
  COLORS,
  champion,
  colored,
  described,
  devour,
  enchant,
  type Filter,
  hexproofFrom,
  land,
  landwalk,
  non,
  offering,
  type PrintedAbility,
  protection,
  subtype,
  walk,
} from '@uhrwerk/engine/cards';
import { type Context, listOf, map, oneOf, type Phrase, phrase, rule, token } from '../language/index.ts';
import { adjective, amount, aNoun, comparison, filter, isCard, noun, numeral, subtypeNamed } from '../nouns/index.ts';

/** The type in a word such as "swampwalk" or "Slivercycling". */
export const typeBefore = (suffix: string): Phrase<string> =>
  token((_, word) =>
    word.endsWith(suffix)
      ? subtypeNamed(word.charAt(0).toUpperCase() + word.slice(1, -suffix.length))?.name
      : undefined,
  );

function ofYourChoice(context: Context): Filter {
  context.prelude = [...context.prelude, { kind: 'name', what: 'color' }];
  return { color: { chosen: 'color' } };
}

/** What follows "protection from". Each is an ability of its own (702.16g, 702.16h). */
export const quality: Phrase<readonly Filter[]> = rule<readonly Filter[]>(() => [
  phrase`everything`.as([{}]),
  phrase`(each color|all colors)`.as(COLORS.map(colored)),
  phrase`(the chosen|that) color`.as([{ color: { chosen: 'color' } }]),
  phrase`the color of your choice`.to((context) => [ofYourChoice(context)]),
  phrase`the chosen card name`.as([{ name: { chosen: 'name' } }]),
  phrase`the chosen player`.as([{ controller: 'chosenPlayer' }]),
  phrase`(each of your opponents|your opponents)`.as([{ controller: 'opponents' }]),
  phrase`mana value ${comparison}`.to((manaValue) => [{ manaValue }]),
  map(adjective, (each) => [each]),
  map(filter, (each) => [each]),
  phrase`each mana value other than ${amount}`.to((equals) => [non({ manaValue: { equals } })]),
]);

const qualities = rule(() => [map(listOf(phrase`from ${quality}`, 'and'), (each) => each.flat(2))]);

const landQuality = oneOf<readonly [string, Filter]>({
  legendary: ['legendary', { supertype: 'legendary' }],
  nonbasic: ['nonbasic', non({ supertype: 'basic' })],
  snow: ['snow', { supertype: 'snow' }],
  artifact: ['artifact', { type: 'artifact' }],
});

/** The keywords that name a kind of object. */
export const describing: Phrase<PrintedAbility> = rule<PrintedAbility>(() => [
  phrase`protection ${qualities}`.to((each) => each.map(protection)),
  phrase`hexproof ${qualities}`.to((each) => hexproofFrom(each.length === 1 ? (each[0] as Filter) : anyOf(...each))),
  map(typeBefore('walk'), landwalk),
  phrase`${landQuality} landwalk`.to(([name, lands]) => walk(`${name} landwalk`, lands)),
  phrase`snow ${typeBefore('walk')}`.to((type) =>
    walk(`snow ${type.toLowerCase()}walk`, described({ supertype: 'snow' }, subtype(type), land)),
  ),
  phrase`enchant ${oneOf({ player: 'players', opponent: 'opponents' })}`.to(enchant),
  phrase`enchant ${noun}`.to((host, context) =>
    isCard(host) && host.filter.zone !== 'graveyard' ? context.refuse('enchanting a card') : enchant(all(host.filter)),
  ),
  phrase`affinity for ${filter}`.to(affinity),
  phrase`${filter} offering`.to(offering),
  phrase`champion ${aNoun}`.to((kind) => champion(kind.filter)),
  phrase`devour ${filter} ${numeral}`.to((food, count) => devour(count, food)),
]);
