import {
  BASIC_LAND_TYPES,
  type CardType,
  type Change,
  type Chosen,
  COLORS,
  type Color,
  type Effects,
  EVERY_CREATURE_TYPE,
  has,
  type NameEffect,
  type Supertype,
  subtypeOwner,
} from '@uhrwerk/engine/cards';
import {
  type Context,
  listOf,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rewritten,
  rule,
  several,
} from '../language/index.ts';
import { grantedAbilities } from '../lines.ts';
import { amount, cardType, color, properName, size, subtypeWord, supertype } from '../nouns/index.ts';
import { baseSize } from './characteristics.ts';

type Changes = readonly Change[];

/** One word of "a legendary 3/3 red Spirit creature". */
interface Part {
  readonly size?: Change;
  readonly colors?: readonly (Color | Chosen)[];
  readonly supertype?: Supertype;
  readonly subtype?: string;
  readonly type?: CardType;
}

function chosenNow<const Value>(choice: Omit<NameEffect, 'kind'>, context: Context, value: Value): Value {
  context.prelude = [...context.prelude, { kind: 'name', ...choice }];
  return value;
}

const colors: Phrase<readonly (Color | Chosen)[]> = rule<readonly (Color | Chosen)[]>(() => [
  listOf(color, 'and'),
  oneOf({ colorless: [], 'all colors': COLORS, '(the chosen|that) color': [{ chosen: 'color' }] }),
  phrase`the color of your choice`.to((context) => chosenNow({ what: 'color' }, context, [{ chosen: 'color' }])),
]);

const part: Phrase<Part> = rule<Part>(() => [
  map(size, ([power, toughness]) => ({ size: { kind: 'setSize', power, toughness } })),
  map(colors, (each) => ({ colors: each })),
  map(supertype, (each) => ({ supertype: each })),
  map(subtypeWord, ({ name }) => ({ subtype: name })),
  map(cardType, ({ name }) => ({ type: name })),
]);

const extra: Phrase<Changes> = rule<Changes>(() => [
  map(grantedAbilities, (abilities) => [has(abilities)]),
  phrase`base ${baseSize}`.to((change) => [change]),
  phrase`power and toughness each equal to ${amount}`.to((both) => [{ kind: 'setSize', power: both, toughness: both }]),
  phrase`all creature types`.as([{ kind: 'addTypes', subtypes: [EVERY_CREATURE_TYPE] }]),
]);

interface Kept {
  readonly types?: true;
  readonly colors?: true;
}

const kept: Phrase<Kept> = oneOf<Kept>({
  'in addition to (its|their|his|her) other [creature|land|card] types': { types: true },
  'in addition to (its|their) other colors': { colors: true },
  'in addition to (its|their) other (colors and types|types and colors|colors and creature types)': {
    types: true,
    colors: true,
  },
  "that (are|'s|is) still [a] (land|lands|planeswalker|enchantment)": { types: true },
});

/** 205.1a, 205.1b. */
function typeChanges(parts: readonly Part[], keeps: boolean, context: Context): Change[] {
  const supertypes = parts.flatMap((each) => each.supertype ?? []);
  const types = parts.flatMap((each) => each.type ?? []);
  const subtypes = parts.flatMap((each) => each.subtype ?? []);
  const added: Change[] = supertypes.length > 0 ? [{ kind: 'addTypes', supertypes }] : [];
  if (types.length + subtypes.length === 0) return added;
  if (keeps) return [...added, { kind: 'addTypes', types, subtypes }];
  if (types.length === 0 && parts.some((each) => each.size) && subtypes.length === 0) context.refuse('a size of what');
  const isArtifactCreature = types.length === 2 && types.includes('artifact') && types.includes('creature');
  const owners = [...new Set(subtypes.map(subtypeOwner))];
  return [
    ...added,
    ...(types.length === 0 ? [] : [{ kind: isArtifactCreature ? 'addTypes' : 'setTypes', types } as const]),
    ...owners.map(
      (of): Change => ({ kind: 'setSubtypes', of, subtypes: subtypes.filter((name) => subtypeOwner(name) === of) }),
    ),
  ];
}

function changesOf(parts: readonly Part[], extras: readonly Changes[], keeps: Kept, context: Context): Changes {
  const colorings = parts.flatMap((each): Change[] =>
    each.colors ? [{ kind: keeps.colors ? 'addColors' : 'setColors', colors: each.colors }] : [],
  );
  const sizes = parts.flatMap((each) => each.size ?? []);
  return [...typeChanges(parts, keeps.types === true, context), ...colorings, ...sizes, ...extras.flat()];
}

const CHOSEN_TYPE = [{ chosen: 'name' }] as const;

/** What follows "is" or "becomes". */
export const identity: Phrase<Changes> = rule<Changes>(() => [
  phrase`[a|an] ${several(part)} ${optional(phrase`with ${listOf(extra, 'and')}`)} ${optional(phrase`[,] ${kept}`)}`.to(
    (parts, extras = [], keeps = {}, context) => changesOf(parts, extras, keeps, context),
  ),
  phrase`[a|an] ${several(part)} ${kept} with ${listOf(extra, 'and')}`.to((parts, keeps, extras, context) =>
    changesOf(parts, extras, keeps, context),
  ),
  phrase`[a|an] ${several(part)} ${optional(phrase`with ${listOf(extra, 'and')}`)} named ${properName}`.to(
    (parts, extras = [], name, context) => [...changesOf(parts, extras, {}, context), { kind: 'setName', name }],
  ),
  phrase`${several(part)} and ${several(part)} ${kept}`.to((first, second, keeps, context) =>
    changesOf([...first, ...second], [], keeps, context),
  ),
  phrase`[a|an] ${subtypeWord} , ${listOf(subtypeWord, 'and')} ${optional(kept)}`.to((first, others) => [
    { kind: 'addTypes', subtypes: [first, ...others].map(({ name }) => name) },
  ]),
  phrase`(every creature type|all creature types)`.as([{ kind: 'addTypes', subtypes: [EVERY_CREATURE_TYPE] }]),
  phrase`every basic land type in addition to (its|their) other types`.as([
    { kind: 'addTypes', subtypes: ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'] },
  ]),
  phrase`(the chosen|that) [creature|basic land] type in addition to (its|their) other [creature] types`.as([
    { kind: 'addTypes', subtypes: CHOSEN_TYPE },
  ]),
  phrase`(the chosen|that) type`.as([{ kind: 'setSubtypes', subtypes: CHOSEN_TYPE }]),
  phrase`the ${oneOf({ creature: { what: 'creatureType' }, 'basic land': { what: 'name', options: Object.keys(BASIC_LAND_TYPES) } })} type of your choice ${optional(kept)}`.to(
    (choice, keeps, context) =>
      chosenNow(choice, context, [{ kind: keeps ? 'addTypes' : 'setSubtypes', subtypes: CHOSEN_TYPE }]),
  ),
]);

/** "It's still a land": what these effects say that it becomes comes on top of what it is (205.1b). */
export function stillItsTypes<Said extends Effects | readonly object[]>(effects: Said): Said {
  return rewritten(effects, (node) => {
    const change = node as Change | null;
    if (change?.kind === 'setTypes') return { ...change, kind: 'addTypes' };
    return change?.kind === 'setSubtypes' ? { kind: 'addTypes', subtypes: change.subtypes } : undefined;
  });
}
