import {
  awaken,
  basic,
  type Cost,
  craft,
  cumulativeUpkeep,
  described,
  emerge,
  equipOnly,
  type Filter,
  impending,
  kicker,
  land,
  type PrintedAbility,
  prototype,
  reinforce,
  splice,
  subtype,
  suspend,
  typecycling,
} from '@uhrwerk/engine/cards';
import { announcing, costList } from '../costs/parts.ts';
import { map, oneOf, optional, type Phrase, phrase, rule, token } from '../language/index.ts';
import { filter, isCard, mana, noun, number, numeral, size } from '../nouns/index.ts';
import { typeBefore } from './qualities.ts';
import { PRICED_KEYWORDS } from './tables.ts';

/** What follows a keyword: bare mana, or a dash and any costs. */
export const price: Phrase<readonly Cost[]> = rule<readonly Cost[]>(() => [
  map(mana, (symbols) => [{ kind: 'mana', mana: symbols }]),
  phrase`— ${costList}`,
]);

const cycledFor: Phrase<Filter> = rule<Filter>(() => [
  map(typeBefore('cycling'), subtype),
  oneOf<Filter>({
    'basic landcycling': described(basic, land),
    'artifact landcycling': described({ type: 'artifact' }, land),
    landcycling: land,
  }),
]);

const manaOfColor = token((text) => /^\{([WUBRG])\}$/.exec(text)?.[1]);

const equipped: Phrase<Filter> = rule<Filter>(() => [
  phrase`commander`.as({ commander: true }),
  map(filter, (quality, context) =>
    quality.type === 'planeswalker' ? context.refuse('equipping no creature') : quality,
  ),
]);

export const priced: Phrase<PrintedAbility> = rule<PrintedAbility>(() => [
  phrase`${oneOf(PRICED_KEYWORDS)} ${price}`.to((keyword, cost) => keyword(...cost)),
  phrase`kicker ${mana} and/or ${mana}`.to((first, second) => [kicker(first), kicker(second)]),
  phrase`${cycledFor} ${price}`.to((type, cost) => typecycling(type, ...cost)),
  phrase`equip ${equipped} ${price}`.to((quality, cost) => equipOnly(quality, ...cost)),
  phrase`emerge from ${filter} ${price}`.to((from, cost) => emerge(from, ...cost)),
  phrase`splice onto ${filter} ${price}`.to((onto, cost) => splice(onto, ...cost)),
  announcing(
    phrase`${oneOf({ suspend, reinforce })} ${number} ${price}`.to((keyword, count, cost) => keyword(count, ...cost)),
  ),
  phrase`${oneOf({ awaken, impending })} ${numeral} ${price}`.to((keyword, count, cost) => keyword(count, ...cost)),
  phrase`prototype ${mana} — ${size}`.to((cost, [power, toughness]) =>
    prototype(cost, Number(power), Number(toughness)),
  ),
  phrase`cumulative upkeep ${price}`.to(
    (cost, context) => cumulativeUpkeep(...cost) ?? context.refuse('an upkeep that does not add up'),
  ),
  phrase`cumulative upkeep ${manaOfColor} or ${manaOfColor}`.to(
    (first, second) => cumulativeUpkeep(`{${first}/${second}}`) ?? [],
  ),
  phrase`craft with ${optional(numeral)} ${noun} ${mana}`.to((count = 1, materials, cost) =>
    craft(isCard(materials) ? described(materials.filter, { zone: 'graveyard' }) : materials.filter, count, cost),
  ),
]);
