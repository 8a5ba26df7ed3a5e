import type { Ability } from '@uhrwerk/engine';
import { type Locale, type Message, msg, translate } from '../message.ts';
import { keywordName, MANA_NAMES, TURN_STEPS, TYPES, ZONES } from '../terms.ts';
import { EVENTS, HEADINGS, MOVES, NOUNS, PARTS, WORDS } from './nouns.ts';
import { ABILITIES, LASTING, VERBS } from './verbs.ts';

type Node = Readonly<Record<string, unknown>>;
type Table = Readonly<Record<string, Message>>;

const TEXT = {
  target: msg('target {number}', 'Ziel {number}'),
  mode: msg('mode {number}', 'Modus {number}'),
  anything: msg('anything', 'etwas'),
  player: msg('a player', 'ein Spieler'),
  opponent: msg('an opponent', 'ein Gegner'),
  nothing: msg('none', 'keine'),
};
const [OR, AND, PLUS, TIMES] = [msg('or', 'oder'), msg('and', 'und'), msg('+', '+'), msg('×', '×')];

const keys = (list: string) => new Set(list.split(' '));
const NUMBERED: Table = { targets: TEXT.target, modes: TEXT.mode };
/** The values of these keys get lines of their own. */
const BLOCKS = keys('body script effects effect changes rewrite ability abilities options').union(
  new Set(Object.keys({ ...NUMBERED, ...HEADINGS })),
);
/** These speak for themselves. */
const BARE = keys(
  'type types subtype subtypes supertype supertypes color colors status is among steps anyOf allOf filter until detail',
);
/** Here one of many is meant, and so it is in all the parts of an event. */
const ANY_ONE = keys('among targeting controller owner');
/** The abilities whose titles say what they are. */
const TITLED = keys('keyword spell activated triggered static alternativeCost additionalCost');
/** What stands between the items of a list, by its key or by the kind that has it. */
const JOINTS: Table = {
  anyOf: OR,
  choices: OR,
  costs: OR,
  on: OR,
  through: OR,
  steps: OR,
  or: OR,
  sum: PLUS,
  product: TIMES,
};
/** Where a word is looked up first. The same word may be a zone, a step and an action. */
const TERMS: Readonly<Record<string, Table>> = {
  ...Object.fromEntries(['zone', 'from', 'to', 'castFrom', 'orFrom'].map((key) => [key, ZONES])),
  ...Object.fromEntries(['type', 'types', 'supertype', 'supertypes'].map((key) => [key, TYPES])),
  ...{ color: MANA_NAMES, colors: MANA_NAMES, steps: TURN_STEPS },
};

const isNode = (value: unknown): value is Node => typeof value === 'object' && value !== null;
const entry = <Value>(table: Readonly<Record<string, Value>> | undefined, key: unknown): Value | undefined =>
  table && typeof key === 'string' && Object.hasOwn(table, key) ? table[key] : undefined;
const slotsOf = ({ en }: Message): string[] => Array.from(en.matchAll(/\{([a-z]\w*)[,}]/g), ([, key]) => key as string);
const isEvent = ({ kind, type }: Node) => kind === undefined && type !== undefined && !entry(TYPES, type);

/** `addMana` is "add mana". Names such as "McCoy" begin with a capital, and stay. */
const inWords = (name: string): string =>
  /^[a-z]\w*$/.test(name) ? name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`) : name;

const under = (heading: string, lines: readonly string[]): string[] =>
  lines.length === 1 && heading.length + (lines[0]?.length ?? 0) < 70
    ? [`${heading}: ${lines[0]}`]
    : [`${heading}:`, ...lines.map((line) => `  ${line}`)];

/**
 * An ability in plain words, as indented lines. It is made from the ability alone and leaves out no part of it: what
 * has no phrase here appears under its name in the engine's vocabulary.
 */
export function paraphrase(locale: Locale, { kind, keyword: _inTitle, ...parts }: Partial<Ability>): string[] {
  const words = new Words(locale);
  if (kind && !TITLED.has(kind)) return words.lines({ kind, ...parts });
  const { blocks = [], others = [] } = Object.groupBy(Object.entries(parts), ([key]) =>
    BLOCKS.has(key) ? 'blocks' : 'others',
  );
  return [
    ...others.map(([key, value]) => words.part(key, value, parts)),
    ...blocks.flatMap(([key, value]) => words.block(key, value, parts)),
  ];
}

class Words {
  readonly #locale: Locale;

  constructor(locale: Locale) {
    this.#locale = locale;
  }

  lines(value: unknown): string[] {
    if (Array.isArray(value)) return value.flatMap((item) => this.lines(item));
    if (!isNode(value)) return [this.#inline('', value, {})];
    const { parts, blocks } = this.#phrase(value);
    const head = parts.join(', ');
    return head && blocks.length > 0 ? under(head, blocks) : [head, ...blocks].filter(Boolean);
  }

  block(key: string, value: unknown, parent: Node): string[] {
    const numbered = entry(NUMBERED, key);
    if (numbered && Array.isArray(value)) {
      return value.flatMap((item, index) => under(this.#t(numbered, { number: index + 1 }), this.lines(item)));
    }
    if (key === 'options' && isNode(value) && !Array.isArray(value)) {
      return Object.entries(value).flatMap(([name, item]) => under(name, this.lines(item)));
    }
    const heading = (key !== 'yes' || parent.no || parent.kind === 'pay') && entry(HEADINGS, key);
    return heading ? under(this.#t(heading), this.lines(value)) : this.lines(value);
  }

  part(key: string, value: unknown, parent: Node): string {
    const it = this.#inline(key, value, parent);
    const phrase = entry(PARTS, key);
    if (BARE.has(key)) return it;
    if (phrase && (value === true) !== phrase.en.includes('{it}')) return this.#t(phrase, { it });
    return value === true ? inWords(key) : `${inWords(key)}: ${it}`;
  }

  #inline(
    key: string,
    value: unknown,
    parent: Node,
    isOne = ANY_ONE.has(key) || isEvent(parent) || parent.kind === 'exists',
  ): string {
    if (Array.isArray(value)) return this.#list(key, value, parent, isOne);
    if (!isNode(value)) return this.#word(key, value, parent, isOne);
    const isUnfiltered = value.kind === 'all' && Object.keys(value.filter ?? {}).length === 0;
    if ((isOne || isUnfiltered) && value.kind === 'all') return this.#inline('filter', value.filter, value);
    if (isOne && value.kind === 'union') return this.#list('anyOf', value.of as unknown[], value, true);
    const { parts, blocks } = this.#phrase(value);
    const all = [...parts, ...blocks.map((line) => line.trim())];
    if (value.kind === 'compare') return all.join(' ');
    const text = all.join(', ') || this.#t(TEXT.anything);
    return all.length > 1 && !isEvent(value) ? `(${text})` : text;
  }

  #list(key: string, list: readonly unknown[], parent: Node, isOne: boolean): string {
    const items = list.flatMap((item) => this.#inline(Array.isArray(item) ? 'cost' : key, item, parent, isOne));
    const text = items.join(` ${this.#t(entry(JOINTS, key) ?? entry(JOINTS, parent.kind) ?? AND)} `);
    return items.length > 1 && !['on', 'cost', 'choices'].includes(key) ? `(${text})` : text || this.#t(TEXT.nothing);
  }

  #word(key: string, value: unknown, parent: Node, isOne: boolean): string {
    if (key === 'keyword') return keywordName(this.#locale, String(value));
    if (parent.kind === 'addSize' && typeof value === 'number') return value < 0 ? String(value) : `+${value}`;
    if (isOne && (value === 'players' || value === 'opponents'))
      return this.#t(value === 'players' ? TEXT.player : TEXT.opponent);
    const terms = key === 'detail' && parent.type === 'step' ? TURN_STEPS : entry(TERMS, key);
    const word = entry(terms, value) ?? (key === 'name' || key === 'as' ? undefined : entry(WORDS, value));
    return word ? this.#t(word) : inWords(String(value));
  }

  /** What can be said of a node in one line, and the lines below that. */
  #phrase(node: Node): { parts: string[]; blocks: string[] } {
    const [head, used] = this.#head(node);
    const hasDoer = entry(VERBS, node.kind) && node.player !== undefined;
    const doer = hasDoer && node.player !== 'you' ? `${this.#inline('player', node.player, node)}: ` : '';
    const rest = Object.entries(node).filter(
      ([key, value]) => !used.includes(key) && !(hasDoer && key === 'player') && !goesWithoutSaying(key, value),
    );
    const { parts = [], blocks = [] } = Object.groupBy(rest, ([key]) => (BLOCKS.has(key) ? 'blocks' : 'parts'));
    return {
      parts: [doer + head, ...parts.map(([key, value]) => this.part(key, value, node))].filter(Boolean),
      blocks: blocks.flatMap(([key, value]) => this.block(key, value, node)),
    };
  }

  /** The words for a node's kind, and the keys that they cover. */
  #head(node: Node): [head: string, used: readonly string[]] {
    const { kind, index, type } = node;
    if (kind === 'target' && typeof index === 'number') return [this.#t(TEXT.target, { number: index + 1 }), ['index']];
    if (kind === 'keyword') return [this.#inline('keyword', node.keyword, node), ['keyword']];
    const move = type === 'move' && entry(MOVES, `${node.from ?? ''}→${node.to ?? ''}`);
    if (move) {
      const subject = this.#inline('subject', node.subject ?? {}, node);
      return [this.#t(move, { subject }), ['type', 'subject', 'from', 'to']];
    }
    const [name, tables] = isEvent(node) ? [type, [EVENTS]] : [kind, [VERBS, LASTING, NOUNS, ABILITIES]];
    const phrases = tables.flatMap((table) => entry(table, name) ?? []);
    // A later sentence has only the parts that it adds, and an event need not have a subject.
    const phrase = phrases.find((each) => slotsOf(each).every((key) => key in node)) ?? phrases[0];
    const slots = phrase ? slotsOf(phrase) : [];
    const absent = isEvent(node) ? this.#t(TEXT.anything) : '…';
    const values = slots.map((key) => [key, key in node ? this.#inline(key, node[key], node) : absent]);
    const head = phrase ? this.#t(phrase, Object.fromEntries(values)) : inWords(String(name ?? ''));
    return [head, isEvent(node) ? [...slots, 'type'] : slots];
  }

  #t(message: Message, values?: Record<string, string | number>): string {
    return translate(this.#locale, message, values);
  }
}

/** Defaults, and the empty keys that every token has. */
const goesWithoutSaying = (key: string, value: unknown): boolean =>
  key === 'kind' ||
  value === undefined ||
  value === null ||
  (Array.isArray(value) && value.length === 0) ||
  (key === 'count' && value === 1) ||
  (key === 'purpose' && value === 'choose');
