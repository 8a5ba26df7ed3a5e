import { type IsCard, readCardLine } from './card-line.ts';
import { DECK_LIMITS, type Decklist, type Entry, emptyList, remark } from './decklist.ts';
import { type Heading, headingOf } from './headings.ts';
import { type Listed, sideboardStart } from './unmarked-sideboard.ts';

const COMMENT = /^(#|\/\/)|^[-=_* ]+$/;
/** How Apprentice, XMage, Forge and Arena name a deck. */
const TITLE = /^(?:\/\/ ?)?name ?[:=] ?(.*)$/i;
const XMAGE_METADATA = /^(AUTHOR|LAYOUT (MAIN|SIDEBOARD)):/i;

/** Every format with a card a line: plain text, Arena, MTGO, Moxfield, Archidekt, Forge, XMage and Apprentice. */
export function readText(text: string, isCard: IsCard): Decklist {
  const reader = new LineReader(isCard);
  for (const [index, line] of text.split('\n').entries()) reader.read(line.replace(/\s+/g, ' ').trim(), index + 1);
  return reader.finish();
}

class LineReader {
  readonly #list = emptyList();
  readonly #listed: Listed[] = [];
  readonly #companions: Entry[] = [];
  readonly #isCard: IsCard;
  #section: Exclude<Heading, 'group'> = 'main';
  #blankLines = 0;
  #isUnderHeading = false;

  constructor(isCard: IsCard) {
    this.#isCard = isCard;
  }

  read(text: string, line: number): void {
    if (text === '') this.#blankLines++;
    else if (XMAGE_METADATA.test(text)) return;
    else if (text.length > DECK_LIMITS.lineLength) this.#list.faults.push(remark('unreadable', line, text));
    else if (this.#readsHeading(text)) this.#isUnderHeading = true;
    else if (!this.#readsDescription(text)) this.#readCard(text, line);
  }

  finish(): Decklist {
    const list = this.#list;
    const listed = this.#withoutTitle();
    const start = sideboardStart(listed);
    for (const [index, { line, count, name, board }] of listed.entries()) {
      list.entries.push({ line, count, name, board: index >= start ? 'sideboard' : board });
      if (index === start) list.notes.push(remark('blankLineSideboard', line, name));
    }
    // Arena lists a companion twice: under its heading, and in the sideboard.
    const sideboard = new Set(list.entries.filter(({ board }) => board === 'sideboard').map(({ name }) => name));
    for (const companion of this.#companions) if (!sideboard.has(companion.name)) list.entries.push(companion);
    return list;
  }

  #readsHeading(text: string): boolean {
    const heading = headingOf(text);
    const isCardLine = !COMMENT.test(text) && heading && this.#isCard(text.replace(/^\d+x? /, ''));
    if (!heading || isCardLine) return false;
    if (heading !== 'group') this.#section = heading;
    return true;
  }

  #readsDescription(text: string): boolean {
    const isAbout = this.#section === 'about' && /^[a-z][\w ]*=|^name /i.test(text);
    const [, title] = TITLE.exec(text) ?? (isAbout ? /^name (.*)$/i.exec(text) : null) ?? [];
    if (title) this.#list.title ??= title;
    const isComment = COMMENT.test(text);
    if (isComment) this.#isUnderHeading = true;
    return isAbout || isComment || title !== undefined;
  }

  #readCard(text: string, line: number): void {
    const { count, name, board } = readCardLine(text, this.#isCard);
    const section = this.#section;
    if (section === 'about' || section === 'companion') this.#section = 'main';
    const entry = { line, count: count ?? 1, name };
    if (!/\p{L}|_/u.test(name)) this.#list.faults.push(remark('unreadable', line, text));
    else if (section === 'companion') this.#companions.push({ ...entry, board: 'sideboard' });
    else {
      const placing = { blankLines: this.#blankLines, isUnderHeading: this.#isUnderHeading, hasCount: count !== null };
      this.#listed.push({ ...entry, ...placing, text, board: board ?? (section === 'about' ? 'main' : section) });
    }
    this.#blankLines = 0;
    this.#isUnderHeading = false;
  }

  /** Lines at the top without a count are a title if they name no card, or stand apart from cards that have counts. */
  #withoutTitle(): Listed[] {
    const listed = this.#listed;
    const [first, second] = listed;
    const standsApart = second && (second.blankLines > 0 || second.isUnderHeading) && !first?.isUnderHeading;
    const othersHaveCounts = listed.slice(1).every(({ hasCount }) => hasCount);
    const start = listed.findIndex(
      ({ hasCount, name }, index) =>
        hasCount || (this.#isCard(name) && !(index === 0 && standsApart && othersHaveCounts)),
    );
    // In a list of bare names, an unknown one at the top is more likely mistyped.
    const next = listed[start];
    if (!next || !(next.hasCount || next.blankLines > 0 || next.isUnderHeading)) return listed;
    for (const { line, text } of listed.slice(0, start)) {
      this.#list.title ??= text;
      this.#list.notes.push(remark('title', line, text));
    }
    return listed.slice(start);
  }
}
