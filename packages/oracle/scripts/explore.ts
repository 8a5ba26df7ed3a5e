// A workbench for the grammar. See docs/cards.md.
import { parseArgs } from 'node:util';
import { type LineReading, readCard } from '../src/compile.ts';
import { coverage, obstacleIn } from '../src/coverage.ts';
import type { CardRecord } from '../src/record.ts';
import { readPool } from './pool.ts';
import { shorthand } from './shorthand.ts';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cards: { type: 'string', default: '../shared/data/oracle-cards.json.gz' },
    pauper: { type: 'boolean', short: 'p' },
    subject: { type: 'string', short: 's' },
    grep: { type: 'string', short: 'g' },
    count: { type: 'string', short: 'n', default: '40' },
    width: { type: 'string', short: 'w', default: '70' },
    type: { type: 'string', short: 't', default: 'Creature' },
  },
});
const [command = 'top', ...names] = positionals;
const count = Number(options.count);
const width = Number(options.width);

const loadPool = (): CardRecord[] => readPool(options.cards);

const pattern = new RegExp(options.grep ?? '', 'i');
const selection = (): CardRecord[] =>
  loadPool().filter(
    (record) => (!options.pauper || record.pauper) && record.card_faces.some((face) => pattern.test(face.oracle_text)),
  );

function stopIn({ text, stop }: LineReading): string {
  if (!stop || stop.reason) return `${text.replaceAll('\n', ' ')}  <${stop?.reason}>`;
  return stop.words
    .toSpliced(stop.at, 0, '▶')
    .join(' ')
    .replace(/ (?=[,.:]|'s)/g, '');
}

const REMINDER = / ?\([^()]*\)/g;

/** Keywords are left out: each is one tested expansion. */
const isTelling = ({ abilities }: LineReading): boolean =>
  abilities.length === 0 || abilities.some(({ keyword }) => !keyword);

function show(record: CardRecord, fits: (line: LineReading) => boolean = isTelling): void {
  for (const line of readCard(record).faces.flat()) {
    const text = line.text
      .replace(REMINDER, '')
      .replaceAll(record.name, '~')
      .replace(/[Tt]his creature/g, '~');
    if (line.stop) console.log(`${record.name}: UNREAD ${stopIn(line)}`);
    else if (fits(line))
      console.log(`${record.name}: ${text}${line.abilities.map((each) => `\n ${shorthand(each)}`).join('')}`);
  }
}

const unreadLines = (record: CardRecord): LineReading[] =>
  readCard(record)
    .faces.flat()
    .filter((line) => line.stop);

const isOnSubject = ({ subject }: { subject: string }): boolean =>
  options.subject?.split(',').includes(subject) ?? true;

function* shuffled<Item>(items: Item[]): Generator<Item> {
  while (items.length > 0) yield* items.splice(Math.floor(Math.random() * items.length), 1);
}

function sample(print: (record: CardRecord) => boolean): void {
  let left = count;
  for (const record of shuffled(selection())) if (print(record) && --left === 0) return;
}

const COMMANDS: Record<string, () => void> = {
  /** Coverage, and the phrases that hold back the most cards. */
  top() {
    const records = selection();
    const start = process.threadCpuUsage();
    const { all, pauper, unread } = coverage(records);
    const share = ({ automated, total }: typeof all) =>
      `${automated}/${total} = ${((100 * automated) / total).toFixed(1)}%`;
    console.log(
      `all ${share(all)}, Pauper ${share(pauper)}, ${(process.threadCpuUsage(start).user / 1e6).toFixed(1)} s CPU`,
    );
    const bySubject: Record<string, number> = {};
    for (const { subject, cards } of unread) bySubject[subject] = (bySubject[subject] ?? 0) + cards;
    console.log(
      Object.entries(bySubject)
        .map(([subject, cards]) => `${subject} ${Math.round(cards)}`)
        .join(', '),
    );
    for (const each of unread.filter(isOnSubject).slice(0, count)) {
      const record = records.find(({ name }) => name === each.example) as CardRecord;
      const line = unreadLines(record).find((one) => obstacleIn(one, record).phrase === each.phrase) as LineReading;
      const text = stopIn(line);
      const at = text.includes('▶') ? text.indexOf('▶') : text.length - width;
      console.log(`${Math.round(each.cards)} ${text.slice(Math.max(0, at - width), at + width)}`);
    }
  },

  /** Random cards that one paragraph holds back. */
  unread: () =>
    sample((record) => {
      const [line, other] = unreadLines(record);
      if (!line || other || !isOnSubject(obstacleIn(line, record)) || !pattern.test(line.text)) return false;
      const text = stopIn(line);
      const at = text.indexOf('▶');
      console.log(at < 0 ? text.slice(-2 * width) : text.slice(Math.max(0, at - width), at + width));
      return true;
    }),

  /** Random automated cards, to be read against their text. With `--grep`, only the paragraphs that match. */
  sample: () =>
    sample((record) => {
      const { card, faces } = readCard(record);
      const fits = (line: LineReading) =>
        isTelling(line) && (pattern.test(line.text.replace(REMINDER, '')) || line.abilities[0]?.kind === 'spell');
      const isWanted =
        card.unread.length === 0 &&
        faces.flat().some((line) => isTelling(line) && pattern.test(line.text.replace(REMINDER, '')));
      if (isWanted) show(record, fits);
      return isWanted;
    }),

  card() {
    for (const record of loadPool()) if (names.includes(record.name)) show(record);
  },

  line() {
    for (const oracle_text of names) {
      const face = { name: 'Example', mana_cost: '{X}', type_line: options.type, oracle_text, colors: [] };
      show({ name: face.name, layout: 'normal', card_faces: [face] });
    }
  },
};

(COMMANDS[command] ?? (() => console.error(`Commands: ${Object.keys(COMMANDS).join(', ')}`)))();
