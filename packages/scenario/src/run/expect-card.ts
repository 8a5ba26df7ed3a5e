import {
  characteristicsOf,
  controllerOf,
  type EntityId,
  type Face,
  type Game,
  type GameObject,
  isPlayer,
  objectAt,
} from '@uhrwerk/engine';
import {
  type Ability,
  CREATURE_TYPES,
  EVERY_CREATURE_TYPE,
  foldName,
  mistakesBetween,
  SUBTYPES,
} from '@uhrwerk/engine/cards';
import type { Name } from '../scenario.ts';
import type { CardExpectation } from '../script.ts';
import { type Comparison, equal, sameCounters } from './comparisons.ts';
import { didYouMean, Failed } from './failure.ts';
import { matcher, plainName } from './names.ts';
import { COLOR_NAMES, playerNamed, requirePlayer } from './placements.ts';

type Checks = {
  readonly [Key in keyof CardExpectation]-?: (
    expected: Exclude<CardExpectation[Key], undefined>,
    game: Game,
    object: GameObject,
  ) => Comparison;
};

function isNamed(game: Game, id: EntityId, name: Name): boolean {
  return isPlayer(id) ? playerNamed(game.state.seats, name) === id : matcher(game, name)(objectAt(game, id));
}

export const inOrder = (game: Game, ids: readonly EntityId[], names: readonly Name[]): Comparison => ({
  holds: ids.length === names.length && ids.every((id, index) => isNamed(game, id, names[index] ?? '')),
  actual: ids.map((id) => plainName(game, id)),
});

/** Its keyword, and that with its parameter where this is a plain one: `toxic 2`, `protection from red`, `ward {2}`. */
function keywordsOf(ability: Ability): string[] {
  const { keyword } = ability;
  if (!keyword) return [];
  const parameter = parameterOf(ability);
  return parameter ? [keyword, `${keyword} ${parameter}`] : [keyword];
}

function parameterOf(ability: Ability): string | number | undefined {
  if (ability.kind === 'keyword') return ability.value;
  if (ability.kind === 'protection') {
    const { color, type } = ability.from;
    return typeof color === 'string' ? `from ${COLOR_NAMES[color]}` : type && `from ${type}s`;
  }
  const [effect] = ability.kind === 'triggered' && 'effects' in ability.body ? ability.body.effects : [];
  const [cost] = 'cost' in ability ? ability.cost : effect?.kind === 'pay' ? (effect.costs[0] ?? []) : [];
  return cost?.kind === 'mana' ? cost.mana : undefined;
}

function qualitiesOf({ supertypes, types, subtypes, colors, abilities }: Face): string[] {
  const colorfulness = ['colorless', 'monocolored'][colors.length] ?? 'multicolored';
  const keywords = abilities.flatMap(keywordsOf);
  const colorWords = colors.map((color) => COLOR_NAMES[color]);
  return [...new Set([...supertypes, ...types, ...subtypes, ...colorWords, colorfulness, ...keywords])];
}

function hasQualities(game: Game, { id }: GameObject, words: readonly string[], wanted: boolean): Comparison {
  const actual = qualitiesOf(characteristicsOf(game, id));
  const folded = [...actual, ...(actual.includes(EVERY_CREATURE_TYPE) ? CREATURE_TYPES : [])].map(foldName);
  if (!wanted) for (const word of words) refuseSlip(word, actual);
  return { holds: words.every((word) => folded.includes(foldName(word)) === wanted), actual };
}

/** A card is never what is misspelt, so that check could not fail. Short words and numbers differ by a letter anyway. */
function refuseSlip(word: string, qualities: readonly string[]): void {
  if (word.length < 6 || /\d/.test(word) || SUBTYPES.some((subtype) => foldName(subtype) === foldName(word))) return;
  const meant = qualities.find((quality) => mistakesBetween(foldName(word), foldName(quality)) === 1);
  if (meant)
    throw new Failed('unknownName', `No type or keyword is named "${word}".${didYouMean([meant])}`, { actual: word });
}

export const CARD_CHECKS: Checks = {
  zone: (expected, _, { zone }) => equal(expected, zone),
  tapped: (expected, _, { tapped }) => equal(expected, tapped),
  damage: (expected, _, { damage }) => equal(expected, damage),
  counters: (expected, _, { counters }) => sameCounters(expected, counters),
  is: (expected, game, object) => hasQualities(game, object, expected, true),
  isNot: (expected, game, object) => hasQualities(game, object, expected, false),
  targets: (expected, game, { spell }) =>
    inOrder(game, spell?.parts.flatMap(({ targets }) => targets.flat()) ?? [], expected),
  controller(expected, game, { id }) {
    const controller = controllerOf(game, id);
    return { holds: requirePlayer(game.state.seats, expected) === controller, actual: plainName(game, controller) };
  },
  pt(expected, game, { id }) {
    const { power, toughness } = characteristicsOf(game, id);
    return equal(expected.replaceAll(' ', ''), power === null ? 'none' : `${power}/${toughness}`);
  },
  attachedTo(expected, game, { attachedTo }) {
    if (attachedTo === null) return { holds: expected === null || expected === 'none', actual: 'none' };
    return { holds: expected !== null && isNamed(game, attachedTo, expected), actual: plainName(game, attachedTo) };
  },
};
