import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { voiceOf } from '../../text/index.ts';
import { NAMES, out, sampleGame, WHOLE_EVENING } from '../samples.ts';
import { csvReport, textReport } from './report.ts';

const reported = (report, game, locale = 'en') =>
  report(voiceOf(locale, { state: game.view().tables[0] }), game.view());

test('the text has the result and a line for each player', () => {
  const lines = reported(textReport, sampleGame(NAMES.slice(0, 5), WHOLE_EVENING)).split('\n');
  expect(lines.slice(1, 5)).toEqual([
    'Ben wins.',
    '',
    '1. Ben: 3 points, 3 kills, never out',
    '2. Dia: 1 point, 1 kill, out once',
  ]);
});

test.each(['en', 'de'])('names stay text in the CSV in %s', (locale) => {
  const plain = ['Zoë', 'A;b,"c"', "O'Neil"];
  const risky = ['=1+1', '+Ana', '-Ben', '@Cem', '007', 'Mar 1', 'TRUE'];
  const csv = reported(csvReport, sampleGame([...plain, ...risky], [out('TRUE', 'Zoë')]), locale);
  const [, ...rows] = Papa.parse(csv, { skipEmptyLines: true, delimiter: locale === 'de' ? ';' : ',' }).data;
  expect(rows.map(([name]) => name)).toEqual([...plain, ...risky.map((name) => `'${name}`)]);
  expect(rows[0]).toEqual(['Zoë', '1', '1', '1', '0']);
});
