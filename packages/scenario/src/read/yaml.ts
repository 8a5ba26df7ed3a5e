import {
  type Alias,
  Composer,
  CST,
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type YAMLError,
} from 'yaml';
import { LIMITS } from '../limits.ts';
import type { Path } from '../scenario.ts';

/** Something wrong with a file, for a person to read. */
export class Problem extends Error {
  readonly line: number;

  constructor(line: number, message: string) {
    super(message);
    this.line = line;
  }
}

/** Under these keys a number is text, as it was typed: rule 702.20 is not rule 702.2. */
const TEXT_KEYS = new Set(['title', 'note', 'source', 'topic', 'rules', 'symbols', 'right', 'wrong']);

const MESSAGES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'This line is indented with a tab. YAML takes only spaces.',
  BLOCK_AS_IMPLICIT_KEY: 'This is not valid YAML. Check the indentation, and put text with a colon in quotes.',
};

/** What a line with a syntax error often has in it. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/[:,[] *\{[^{}"]{1,5}\}\{/, 'Mana symbols need quotes: "{2}{R}".'],
  [/^\s*```/, 'This line is a Markdown fence. Remove it, and the one at the end.'],
  [/\u00A0/, 'This line has a non-breaking space. YAML takes only plain ones.'],
];

/** A YAML file as plain data that can still tell the line of each value. */
export class YamlFile {
  readonly data: unknown;
  readonly #lines = new LineCounter();
  readonly #document: Document.Parsed;
  readonly #anchors = new Map<string, Node>();
  readonly #targets = new Map<Alias, Node | undefined>();
  #values = 0;

  constructor(text: string) {
    if (text.length > LIMITS.characters)
      throw new Problem(1, `The file is longer than ${LIMITS.characters} characters.`);
    // Looking for repeated keys takes the library quadratic time, so `#plain` does it.
    const [document, second] = new Composer({ uniqueKeys: false }).compose(this.#tokens(text), true, text.length);
    this.#document = document as Document.Parsed;
    const [error] = this.#document.errors;
    if (error) throw this.#syntaxProblem(error, text);
    if (second?.contents && !(isScalar(second.contents) && second.contents.value === null)) {
      throw new Problem(this.#lineAt(second), 'A second document begins here. A file holds one scenario.');
    }
    this.data = this.#plain(this.#document.contents, 0, false);
  }

  /** The line of the last key or item along the path that is there. */
  lineOf(path: Path): number {
    let node: unknown = this.#document.contents;
    let place = node;
    for (const step of path) {
      if (isAlias(node)) node = this.#targets.get(node);
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && keyOf(key) === String(step)) : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      place = pair?.key ?? node ?? place;
    }
    return this.#lineAt(place as Node | null);
  }

  /** Stops before the library has built a tree that would overflow its stack or fill the memory. */
  *#tokens(text: string): Generator<CST.Token> {
    const parser = new Parser(this.#lines.addNewLine);
    this.#lines.addNewLine(0);
    const line = () => this.#lines.linePos(parser.offset).line;
    let count = 0;
    for (const lexeme of new Lexer().lex(text)) {
      for (const token of parser.next(lexeme)) {
        yield token;
        if (token.type === 'error') return;
      }
      if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep(line());
      if (lexeme !== CST.SCALAR && lexeme[0] !== ' ' && ++count > LIMITS.tokens) {
        throw new Problem(line(), `The file has over ${LIMITS.tokens} values, punctuation marks and line breaks.`);
      }
    }
    yield* parser.end();
  }

  #plain(node: unknown, depth: number, asTyped: boolean): unknown {
    if (!isNode(node)) return null;
    if (depth > LIMITS.nesting) throw tooDeep(this.#lineAt(node));
    if (++this.#values > LIMITS.values) {
      throw new Problem(this.#lineAt(node), `With its aliases written out, the file has over ${LIMITS.values} values.`);
    }
    if (isAlias(node)) return this.#plain(this.#target(node), depth, asTyped);
    if (node.anchor) this.#anchors.set(node.anchor, node);
    if (isScalar(node)) return asTyped ? keyOf(node) : node.value;
    if (isSeq(node)) return node.items.map((item) => this.#plain(item, depth + 1, asTyped));
    const entries = new Map<string, unknown>();
    for (const { key, value } of node.items) {
      const line = this.#lineAt(isNode(key) ? key : node);
      if (!isScalar(key)) throw new Problem(line, 'A key must be plain text.');
      const name = keyOf(key);
      if (entries.has(name)) throw new Problem(line, `The key "${name}" is here twice.`);
      entries.set(name, this.#plain(value, depth + 1, TEXT_KEYS.has(name) && (depth === 0 || !isMap(value))));
    }
    return Object.fromEntries(entries);
  }

  #target(alias: Alias): Node {
    if (!this.#targets.has(alias)) this.#targets.set(alias, this.#anchors.get(alias.source));
    const target = this.#targets.get(alias);
    if (!target) throw new Problem(this.#lineAt(alias), `No anchor "&${alias.source}" comes before this alias.`);
    if (this.#targets.size > LIMITS.aliases)
      throw new Problem(this.#lineAt(alias), `The file has over ${LIMITS.aliases} aliases.`);
    return target;
  }

  #syntaxProblem({ code, message, pos: [offset] }: YAMLError, text: string): Problem {
    const { line } = this.#lines.linePos(offset);
    const typed = text.split('\n')[line - 1] ?? '';
    const [, advice] = SLIPS.find(([pattern]) => pattern.test(typed)) ?? [];
    return new Problem(
      line,
      advice ??
        MESSAGES[code] ??
        `This is not valid YAML: ${message}. Check the brackets and the indentation up to here.`,
    );
  }

  #lineAt(node: { readonly range?: readonly number[] | null } | null): number {
    return this.#lines.linePos(node?.range?.[0] ?? 0).line;
  }
}

const keyOf = ({ value, source }: { value: unknown; source?: string }): string =>
  typeof value === 'string' ? value : (source ?? String(value));

const tooDeep = (line: number) => new Problem(line, `The file nests more than ${LIMITS.nesting} levels deep.`);
