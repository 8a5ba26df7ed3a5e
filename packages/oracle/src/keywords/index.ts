import { type Ability, type RulesKeyword, rulesKeyword } from '@uhrwerk/engine/cards';
import { listOf, map, oneOf, type Phrase, rule, several } from '../language/index.ts';

const RULES_KEYWORDS: readonly RulesKeyword[] = [
  'deathtouch',
  'defender',
  'double strike',
  'first strike',
  'flash',
  'flying',
  'haste',
  'hexproof',
  'indestructible',
  'infect',
  'lifelink',
  'menace',
  'reach',
  'shroud',
  'trample',
  'vigilance',
  'wither',
];

const rulesKeywordName = oneOf(Object.fromEntries(RULES_KEYWORDS.map((name) => [name, name])));

/** What follows "with" or "loses": the `keyword` of the abilities in question. */
export const keywordName: Phrase<string> = rule(() => [rulesKeywordName]);

/** One keyword with its parameters. */
export const keyword: Phrase<readonly Ability[]> = rule(() => [map(rulesKeywordName, (name) => [rulesKeyword(name)])]);

/** After "has", "gains" or a token's "with". */
export const keywords: Phrase<readonly Ability[]> = rule(() => [map(listOf(keyword, 'and'), (each) => each.flat())]);

export const keywordLine: Phrase<readonly Ability[]> = rule(() => [
  map(several(keyword, '(,|;)'), (each) => each.flat()),
]);
