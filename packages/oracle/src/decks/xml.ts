import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { addRow, type Board, type Decklist, emptyList, lineCounter, remark } from './decklist.ts';

const ZONES = new Map<string, Board>([
  ['main', 'main'],
  ['side', 'sideboard'],
]);

const childrenOf = (parent: XmlElement, name: string): XmlElement[] =>
  parent.children.filter((child): child is XmlElement => child instanceof XmlElement && child.name === name);

/** MTGO's `.dek` and Cockatrice's `.cod`. */
export function readXml(text: string): Decklist {
  const list = emptyList();
  const xml = text.trimStart();
  const indent = text.length - xml.length;
  const counter = lineCounter(text);
  const lineOf = (element: XmlElement) => counter(indent + element.start);
  let root: XmlElement | null;
  try {
    root = parseXml(xml, { includeOffsets: true }).root;
  } catch (error) {
    // Any other error is the stack's, in a file that nests without end.
    const [reason = '', line] =
      error instanceof XmlError ? [error.message.split(' (line')[0], counter(indent) + error.line - 1] : [];
    list.faults.push(remark('badXml', line ?? 1, reason));
    return list;
  }

  if (root?.name === 'Deck') {
    for (const card of childrenOf(root, 'Cards')) {
      const { Name: name = '', Quantity: count = '', Sideboard: side = '' } = card.attributes;
      addRow(list, { line: lineOf(card), name, count, board: /^true$/i.test(side) ? 'sideboard' : 'main' });
    }
  } else if (root?.name === 'cockatrice_deck') {
    list.title = childrenOf(root, 'deckname')[0]?.text.trim().slice(0, 100) || null;
    for (const zone of childrenOf(root, 'zone')) {
      const board = ZONES.get(zone.attributes.name ?? '') ?? 'aside';
      for (const card of childrenOf(zone, 'card')) {
        const { name = '', number: count = '' } = card.attributes;
        addRow(list, { line: lineOf(card), name, count, board });
      }
    }
  } else list.faults.push(remark('otherXml', 1, root?.name ?? ''));
  return list;
}
