import { combineSources } from '@uhrwerk/engine/cards';
import { starterCards } from '@uhrwerk/engine/starter';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CARDS, scryfallCard } from '../../test/mock.ts';
import { recordCards } from '../sources/pool-cards.ts';
import { readDeck, sizeOf } from './deck.ts';
import { DECK_LIMITS } from './decklist.ts';
import { COMMON_HIGHLANDER, checkDeck } from './highlander.ts';

const cards = combineSources(starterCards, recordCards(CARDS.map(scryfallCard)));
const read = (text) => readDeck(text, cards);
const THALIA = 'Thalia, Guardian of Thraben';

const FORMATS = {
  plain: `3x shock\n1 Schock\n${THALIA.replace(',', '')} x2\n\nSideboard:\nMountain`,
  arena: `About\nName Red\n\nDeck\n4 Shock (M21) 159\n2 ${THALIA} (VOW) 38\n\nSideboard\n1 Mountain (ANA) 7`,
  mtgo: `4 Shock\n2 ${THALIA}\n\n1 Mountain\n`,
  dek: `<?xml version="1.0"?>\n<Deck>\n<Cards Quantity="4" Sideboard="false" Name="Shock"/>
    <Cards Quantity="2" Sideboard="false" Name="${THALIA}"/>\n<Cards Quantity="1" Sideboard="true" Name="Mountain"/></Deck>`,
  moxfield: `4 Shock (PLST) M21-159 *F*\n2 ${THALIA} (VOW) 38 #Tax\n\nSIDEBOARD:\n1 Mountain (UNF) 238`,
  archidekt: `4x Shock (m21) 159 [Burn]\n2x ${THALIA} (vow) 38 [Tax] ^Have,#37d67a^\n1x Mountain (unf) 238 [Sideboard]`,
  csv: `Count,Name,Board\n4,Shock,main\n2,"${THALIA}",main\n1,Mountain,sideboard`,
  spreadsheet: `sep=;\nKarte;Anzahl;Sideboard\nShock;4,0;\n${THALIA};2;nein\n;;\nGebirge;1;ja`,
  cockatrice: `<cockatrice_deck><zone name="main"><card number="4" name="Shock"/><card number="2" name="${THALIA}"/></zone>
    <zone name="side"><card number="1" name="Mountain"/></zone></cockatrice_deck>`,
  forge: `[metadata]\nName=Red\n[Main]\n4 Shock|M21\n2 ${THALIA}+|VOW|1\n[Sideboard]\n1 Mountain|UNF|2`,
  xmage: `NAME:Red\n4 [M21:159] Shock\n2 [VOW:38] ${THALIA}\nSB: 1 [UNF:238] Mountain\nLAYOUT MAIN:(1,1)(NONE,false,50)|()`,
  apprentice: `// NAME: Red\n// Spells\n  4 Shock\n  2 ${THALIA}\nSB:  1 Mountain`,
};

test.each(Object.entries(FORMATS))('%s is read, also as Windows saves it and as a chat shows it', (_, text) => {
  for (const saved of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`, ['```', text, '```'].join('\n')]) {
    const { main, sideboard, unknown, faults } = read(saved);
    expect([Object.fromEntries(main), Object.fromEntries(sideboard), unknown, faults]).toEqual([
      { Shock: 4, [THALIA]: 2 },
      { Mountain: 1 },
      [],
      [],
    ]);
  }
});

test('blank lines between kinds of cards begin no sideboard', () => {
  expect(read('4 Hill Giant\n\n4 Shock\n\n12 Mountain').sideboard.size).toBe(0);
  expect(read('50 Shock\n\n10 Mountain').sideboard.size).toBe(0);
});

test('a line that gives no card is named with its number', () => {
  const { unknown, faults, notes } = read('4 Shock\n2 Hil Gaint\n???\n\nMaybeboard\n1 Mountain');
  expect(unknown).toMatchObject([{ line: 2, count: 2, candidates: ['Hill Giant'] }]);
  expect(faults).toEqual([{ kind: 'unreadable', line: 3, text: '???' }]);
  expect(notes).toEqual([{ kind: 'aside', line: 6, text: '1 Mountain' }]);
});

test.each([
  [`Count,Name\n4,Shock\n2,${THALIA}`, 'badQuotes', 3],
  ['Count,Name\n4,Shock\n1.5,Mountain', 'badCount', 3],
  ['<Deck>\n<Cards Name="Shock"\n', 'badXml', 3],
  ['<html></html>', 'otherXml', 1],
  ['4\0 \0S\0', 'notText', 1],
  [`1 Shock\n${DECK_LIMITS.cards} Mountain`, 'tooLarge', 2],
  ['\n'.repeat(DECK_LIMITS.lines), 'tooLarge', 1],
  ['x'.repeat(DECK_LIMITS.characters + 1), 'tooLarge', 1],
])('fault %# is reported', (text, kind, line) => {
  expect(read(text).faults).toMatchObject([{ kind, line }]);
});

test('Common-Highlander wants 200 different cards below rare, and any number of basic lands', () => {
  expect(checkDeck(read('199 Mountain\n1 Cuckoo Warden'), cards)).toMatchObject({ size: 200, violations: [] });
  expect(checkDeck(read("2 Cuckoo Warden\n1 Watchmaker's Riddle\n1 Shock"), cards)).toEqual({
    size: 4,
    violations: [
      { kind: 'tooFew', count: 4, limit: COMMON_HIGHLANDER.minCards },
      { kind: 'copies', name: 'Cuckoo Warden', count: 2, limit: 1 },
      { kind: 'rarity', name: "Watchmaker's Riddle", rarity: 'rare' },
    ],
    unrated: ['Shock'],
    needJudge: ["Watchmaker's Riddle"],
  });
});

describe('fuzzing', { timeout: 60_000 }, () => {
  const options = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
  const piece = fc.oneof(fc.string({ unit: 'binary', maxLength: 4 }), fc.constantFrom(...'"\n,;<>[]()|#^&\t9'));
  const edit = fc.tuple(fc.nat(), fc.nat(8), piece);

  test('a damaged list gives whole counts, and remarks on lines that it has', async () => {
    const property = fc.property(fc.constantFrom(...Object.values(FORMATS)), fc.array(edit), (list, edits) => {
      const text = edits.reduce((text, [place, cut, insert]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + insert + text.slice(at + cut);
      }, list);
      const { main, sideboard, unknown, faults, notes } = read(text);
      const lines = text.split(/[\r\n\u2028\u2029]/).length;
      expect([...main.values(), ...sideboard.values()].every((n) => Number.isInteger(n) && n > 0)).toBe(true);
      expect([...unknown, ...faults, ...notes].filter(({ line }) => !(line >= 1 && line <= lines))).toEqual([]);
    });
    await fc.assert(property, options);
  });

  test('no line between others loses a card without a remark', async () => {
    const line = fc.array(piece).map((pieces) => pieces.join('').replace(/[\r\n\u2028\u2029\0]/g, ''));
    const property = fc.property(fc.array(line), (noise) => {
      const { main, sideboard, notes, faults } = read(
        ['1 Shock', ...noise.flatMap((each) => [each, '1 Shock'])].join('\n'),
      );
      const found = sizeOf(main) + sizeOf(sideboard) + notes.filter(({ kind }) => kind === 'aside').length;
      expect(found > noise.length || faults.some(({ kind }) => kind === 'tooLarge')).toBe(true);
    });
    await fc.assert(property, options);
  });
});
