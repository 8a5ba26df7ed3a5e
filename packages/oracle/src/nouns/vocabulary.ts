import { isManaSymbols } from '@uhrwerk/engine';
import { CARD_TYPES, type CardType, type Color, type ManaSymbols, SUBTYPES, SUPERTYPES } from '@uhrwerk/engine/cards';
import { oneOf, type Phrase, phrase, rule, token } from '../language/index.ts';

/** A noun as it stands in the text. */
export interface Word<Name> {
  readonly name: Name;
  /** Also true of a word whose plural is the same. */
  readonly plural: boolean;
}

export const COLOR_WORDS = { white: 'W', blue: 'U', black: 'B', red: 'R', green: 'G' } as const;
export const color: Phrase<Color> = oneOf(COLOR_WORDS);

export const supertype = token((_, word) => SUPERTYPES.find((each) => each === word));

const TYPE_WORDS = new Map(
  CARD_TYPES.flatMap((name): [string, Word<CardType>][] => [
    [name, { name, plural: false }],
    [name === 'sorcery' ? 'sorceries' : `${name}s`, { name, plural: true }],
  ]),
);

export const cardType: Phrase<Word<CardType>> = token((_, word) => TYPE_WORDS.get(word));

const SAME_IN_PLURAL =
  /folk$|fish$|^(?:Aetherborn|Astartes|Aurochs|Azra|Bison|Caribou|Custodes|Dauthi|Djinn|Efreet|Eldrazi|Elk|Equipment|Fish|Gith|Graveborn|Junk|Kavu|Kithkin|Kor|Metathran|Myr|Nephilim|Plains|Samurai|Sheep|Soltari|Spacecraft|Spawn|Squid|Surrakar|Thalakos|Vedalken|Zubera)$/;

export const isSameInPlural = (name: string): boolean => SAME_IN_PLURAL.test(name);

const IRREGULAR: Readonly<Record<string, string>> = {
  Child: 'Children',
  Cyberman: 'Cybermen',
  Cyclops: 'Cyclopes',
  Fungus: 'Fungi',
  Hero: 'Heroes',
  Homunculus: 'Homunculi',
  Locus: 'Loci',
  Mouse: 'Mice',
  Ox: 'Oxen',
  Pegasus: 'Pegasi',
};

const pluralOf = (name: string): string =>
  IRREGULAR[name] ??
  `${name
    .replace(/(?<=[lr])f$/, 've')
    .replace(/(?<=[^aeiou])y$/, 'ie')
    .replace(/(?:s|x|ch)$/, '$&e')}s`;

let subtypeWords: Map<string, Word<string>> | undefined;

export function subtypeNamed(text: string): Word<string> | undefined {
  subtypeWords ??= new Map(
    SUBTYPES.flatMap((name): [string, Word<string>][] => [
      [pluralOf(name), { name, plural: true }],
      [name, { name, plural: isSameInPlural(name) }],
    ]),
  );
  return subtypeWords.get(text);
}

export const subtypeWord: Phrase<Word<string>> = rule<Word<string>>(() => [
  phrase`Urza's`.as({ name: "Urza's", plural: false }),
  phrase`Time Lord`.as({ name: 'Time Lord', plural: false }),
  token(subtypeNamed),
]);

/** A run of mana symbols, as in a cost. */
export const mana: Phrase<ManaSymbols> = token((text) => (text !== '' && isManaSymbols(text) ? text : undefined));

/** Counters that have rules of their own (122.1), which the engine does not have. */
const UNENFORCED_COUNTERS = ['decayed', 'exalted', 'shadow', 'ticket'];
const NO_COUNTER =
  /^(?:a|an|the|that|those|more|each|all|no|of|another|additional|any|many|or|and|with|x|its|one|two|three|four|five|other|different|fewer|same|then|may|had|has|have|put|remove|to|twice|many|this|for|if|is|are|you|six|seven|eight|nine|ten)$/;

/** What stands before "counter": `+1/+1`, `charge`, `first strike`. */
export const counterName: Phrase<string> = rule(() => [
  oneOf({ 'first strike': 'first strike', 'double strike': 'double strike' }),
  token((text) => {
    const isName = /^[+-]\d\/[+-]\d$|^[a-z]+$/.test(text) && !NO_COUNTER.test(text);
    return isName && !UNENFORCED_COUNTERS.includes(text) ? text : undefined;
  }),
]);
