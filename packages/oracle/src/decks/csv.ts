import Papa from 'papaparse';
import { addRow, type Board, type Decklist, emptyList, lineCounter, remark } from './decklist.ts';
import { boardOfCategories } from './headings.ts';

/** The headers that each column goes by, the likeliest first. */
const COLUMNS = {
  name: ['name', 'cardname', 'card', 'kartenname', 'karte'],
  count: ['count', 'quantity', 'qty', 'amount', 'anzahl', 'menge'],
  board: ['board', 'section', 'zone', 'category', 'categories'],
  sideboard: ['sideboard', 'sideboarded'],
  aside: ['maybeboard'],
} as const;

const DELIMITERS = [',', ';', '\t', '|'];
/** How many lines of title may stand above the header. */
const TITLE_LINES = 20;

type Columns = Record<keyof typeof COLUMNS, number>;

function columnsOf(cells: readonly string[]): Columns | undefined {
  const headers = cells.map((cell) => cell.toLowerCase().replace(/\P{L}/gu, ''));
  const find = (names: readonly string[]) => headers.indexOf(names.find((name) => headers.includes(name)) ?? '?');
  const columns = Object.fromEntries(Object.entries(COLUMNS).map(([key, names]) => [key, find(names)])) as Columns;
  return headers.length > 1 && columns.name !== -1 ? columns : undefined;
}

/** A table with a header, as Moxfield, Archidekt, MTGO and spreadsheets write it. Undefined if the text is not one. */
export function readCsv(text: string): Decklist | undefined {
  const top = text.split('\n', TITLE_LINES);
  for (const [index, line] of top.entries()) {
    // A line that begins with a count is a card's, and no header follows one.
    if (/^\s*\d+x?\s+\p{L}/iu.test(line) && index > 0) return undefined;
    for (const delimiter of DELIMITERS) {
      const columns = columnsOf(line.split(delimiter, 200));
      if (columns) return readTable(text, index + 1, delimiter);
    }
  }
  return undefined;
}

function readTable(text: string, headerLine: number, delimiter: string): Decklist {
  const list = emptyList();
  const lines = text.split('\n');
  for (const [index, title] of lines.slice(0, headerLine - 1).entries()) {
    if (/\p{L}/u.test(title) && !/^sep=/i.test(title)) list.notes.push(remark('title', index + 1, title));
  }
  const table = lines.slice(headerLine - 1).join('\n');
  const lineAt = lineCounter(table);
  let rowStart = 0;
  let header: string[] | undefined;
  let columns: Columns | undefined;
  Papa.parse<string[]>(table, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors, meta }, parser) {
      const line = lineAt(rowStart) + headerLine - 1;
      const row = lines[line - 1] ?? '';
      rowStart = meta.cursor;
      header ??= cells;
      columns ??= columnsOf(cells);
      if (errors.length > 0 || !columns) {
        list.faults.push(remark('badQuotes', line, row));
        return parser.abort();
      }
      if (cells.every((cell) => cell.trim() === '') || cells[columns.name] === header[columns.name]) return;
      // A name with a comma and no quotes has pushed the cells after it along.
      const isShifted = cells.slice(header.length).some((cell) => cell.trim() !== '');
      if (isShifted) list.faults.push(remark('badQuotes', line, row));
      else addCells(list, line, cells, columns);
    },
  });
  return list;
}

function addCells(list: Decklist, line: number, cells: readonly string[], columns: Columns): void {
  const cell = (column: keyof Columns) => cells[columns[column]] ?? '';
  const says = (column: keyof Columns) => /^(yes|true|ja|wahr|1|x)$/i.test(cell(column).trim());
  const flagged: Board = says('aside') ? 'aside' : says('sideboard') ? 'sideboard' : 'main';
  const board = boardOfCategories(cell('board').slice(0, 200)) ?? flagged;
  addRow(list, { line, name: cell('name'), count: columns.count === -1 ? '1' : cell('count'), board });
}
