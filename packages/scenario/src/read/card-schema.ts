import { CARD_TYPES, COLORS, SUPERTYPES } from '@uhrwerk/engine/cards';
import * as is from './parts.ts';
import { orNull } from './setup-schema.ts';

const size = orNull(is.signed);

const face = is.map({
  name: is.name,
  manaCost: orNull(is.mana),
  colors: is.list(is.oneOf(COLORS)),
  supertypes: is.list(is.oneOf(SUPERTYPES)),
  types: is.list(is.oneOf(CARD_TYPES)),
  subtypes: is.list(is.name),
  abilities: is.list(is.such('an ability with a "kind"', (value) => is.isMap(value) && typeof value.kind === 'string')),
  power: size,
  toughness: size,
  loyalty: size,
  defense: size,
});

const definition = is.map({
  name: is.name,
  layout: is.name,
  faces: is.depending((value) =>
    Array.isArray(value) && value.length === 0 ? is.wrong('A card needs a face.') : is.list(face),
  ),
  german: is.list(is.name),
  unread: is.list(is.text),
});

const textUpTo = (limit: number) =>
  is.such(`text of at most ${limit} characters`, (value) => typeof value === 'string' && value.length <= limit);
const line = textUpTo(500);
const printedSize = is.depending((value) => (typeof value === 'number' ? is.signed : line));
const colors = is.list(is.oneOf(COLORS));
const anything = is.such('a value', () => true);

const printed = {
  mana_cost: is.such(
    'mana symbols in quotes, such as "{2}{R}"',
    (value) => typeof value === 'string' && /^(\{[^{}]{1,9}\}| \/\/ ){0,40}$/.test(value),
  ),
  type_line: line,
  oracle_text: textUpTo(5_000),
  colors,
  color_indicator: colors,
  power: printedSize,
  toughness: printedSize,
  loyalty: printedSize,
  defense: printedSize,
  german: line,
  image: line,
};

/** Keys of Scryfall's that people copy along, and that mean nothing to the rules. */
const IGNORED = ['cmc', 'color_identity', 'keywords', 'produced_mana', 'legalities', 'pauper', 'aliases', 'rulings'];

/** An unknown key is a slip, except in a whole object from Scryfall, which gains new ones all the time. */
const printedMap = (required: is.Shape, optional: is.Shape) =>
  is.depending((value) => {
    const ignored = is.isMap(value) && 'object' in value ? Object.keys(value) : IGNORED;
    return is.map(required, { ...Object.fromEntries(ignored.map((key) => [key, anything])), ...optional });
  });

const printedFaces = is.list(printedMap({ name: line, type_line: line }, printed));
const wholeCard = { ...printed, layout: line, rarity: line };
const withOneFace = printedMap({ name: line, type_line: line }, wholeCard);
const withFaces = printedMap({ name: line, card_faces: printedFaces }, wholeCard);

/** A definition in the engine's vocabulary, or a record with Scryfall's keys. */
export const card = is.depending((value) => {
  if (!is.isMap(value) || 'faces' in value) return definition;
  return 'card_faces' in value ? withFaces : withOneFace;
});
