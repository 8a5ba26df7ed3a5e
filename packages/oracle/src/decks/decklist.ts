/** Well above real use: a whole collection fits. docs/decks.md states them. */
export const DECK_LIMITS = { characters: 8_000_000, lines: 100_000, lineLength: 500, cards: 20_000 } as const;

/** A commander is one of the `main` deck. `aside` is for what no game uses: a maybeboard, tokens, planes. */
export type Board = 'main' | 'sideboard' | 'aside';

export interface Entry {
  readonly line: number;
  readonly count: number;
  /** As it was typed, less set codes and tags. */
  readonly name: string;
  readonly board: Board;
}

/** Something to say about a line. `text` is what the line has, or the XML parser's complaint. */
export interface Remark<Kind extends string> {
  readonly kind: Kind;
  readonly line: number;
  readonly text: string;
}

/** The line may have held cards, which the deck now lacks. */
export type Fault = Remark<'unreadable' | 'badCount' | 'badQuotes' | 'badXml' | 'otherXml' | 'tooLarge' | 'notText'>;

/** The line was read in a way that the reader should be told of. */
export type Note = Remark<'title' | 'blankLineSideboard' | 'aside'>;

export interface Decklist {
  title: string | null;
  readonly entries: Entry[];
  readonly faults: Fault[];
  readonly notes: Note[];
}

export const emptyList = (): Decklist => ({ title: null, entries: [], faults: [], notes: [] });

export const remark = <const Kind extends string>(kind: Kind, line: number, text: string): Remark<Kind> => ({
  kind,
  line,
  text: text.trim().slice(0, 100),
});

/** Adds a row of a table or an element of XML, whose count is still text. A spreadsheet may write 4 as `4.0`. */
export function addRow(list: Decklist, row: Omit<Entry, 'count'> & { readonly count: string }): void {
  const name = row.name.trim();
  const [, count] = /^(\d+)(?:[.,]00?| ?x)?$/i.exec(row.count.trim()) ?? [];
  if (name === '' || name.length > DECK_LIMITS.lineLength) {
    list.faults.push(remark('unreadable', row.line, `${row.count} ${name}`));
  } else if (count === undefined) list.faults.push(remark('badCount', row.line, `${row.count} ${name}`));
  else list.entries.push({ ...row, name, count: Number(count) });
}

/** The line of an offset into `text`. Offsets must be asked for in order. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let end = text.indexOf('\n');
  return (offset) => {
    for (; end !== -1 && end < offset; line++) end = text.indexOf('\n', end + 1);
    return line;
  };
}
