import { type Ability, backup, type Condition, is, readAhead, wasPaid } from '@uhrwerk/engine/cards';
import type { LineReading } from '../face.ts';
import { nodesIn, rewritten } from '../language/index.ts';
import type { Paragraph } from '../text/normalize.ts';

type Lines = readonly LineReading[];

/** The text as it is cast for the mana cost, and for the keyword's (702.96a, 702.148a). */
const OTHER_TEXTS = {
  overload: [(text: string) => text, (text: string) => text.replace(/\b[Tt]arget\b/g, 'each')],
  cleave: [
    (text: string) => text.replace(/[[\]]/g, ''),
    (text: string) => text.replace(/ ?\[[^\]]*\]/g, '').replace(/\.$/, ''),
  ],
} as const;

/** Some keywords reach into the other paragraphs of their card. */
export function readWithKeywords(
  paragraphs: readonly Paragraph[],
  read: (paragraphs: readonly Paragraph[]) => Lines,
): Lines {
  const keyword = (['overload', 'cleave'] as const).find((name) =>
    paragraphs.some(({ text }) => text.toLowerCase().startsWith(`${name} {`)),
  );
  if (!keyword) return withBackup(withReadAhead(paragraphs, read(paragraphs))).map(withCastingMemory);
  const [usual = [], changed = []] = OTHER_TEXTS[keyword].map((change) =>
    read(paragraphs.map(({ printed, text }) => ({ printed, text: change(text) }))),
  );
  const paid = wasPaid(keyword);
  return usual.map((line, index) => {
    const other = changed[index] as LineReading;
    if (line.stop || other.stop) return line.stop ? line : other;
    const own = line.abilities.map((each) => onlyIf({ kind: 'not', condition: paid }, each));
    return { ...line, abilities: [...own, ...other.abilities.filter(isText).map((each) => onlyIf(paid, each))] };
  });
}

const isText = (ability: Ability) => ability.kind === 'spell';
const onlyIf = (condition: Condition, ability: Ability): Ability =>
  isText(ability) ? { ...ability, condition } : ability;

/** 702.165a: it grants what is printed below it. */
function withBackup(lines: Lines): Lines {
  const at = lines.findIndex(({ abilities }) => abilities[0]?.keyword === 'backup');
  const line = lines[at];
  if (!line) return lines;
  const below = lines.slice(at + 1).flatMap(({ abilities }) => abilities);
  const counts = [...line.text.replace(/\(.*\)/, '').matchAll(/\d+/g)].map(Number);
  return lines.with(at, { ...line, abilities: counts.map((count) => backup(count, below)) });
}

function withReadAhead(paragraphs: readonly Paragraph[], lines: Lines): Lines {
  if (paragraphs[0]?.text !== 'Read ahead') return lines;
  const chapters = lines.flatMap(({ abilities }) => abilities.map((each) => ('chapter' in each && each.chapter) || 1));
  return lines.map((line) => ({ ...line, abilities: readAhead(line.abilities, Math.max(1, ...chapters)) }));
}

const HELD_AS_CAST = 'held as cast';

/** A condition about the moment at which the spell was cast. The spell has to note it then. */
export const asCast = (condition: Condition): Condition =>
  Object.assign(is('self', { marked: HELD_AS_CAST }), { asCast: condition });

function withCastingMemory(line: LineReading): LineReading {
  if (!line.text.includes('as you cast') && line.abilities[0]?.kind !== 'spell') return line;
  const [node] = nodesIn(line.abilities, (each) => 'asCast' in each);
  if (!node) return line;
  const plain = rewritten(line.abilities, (each) => (each === node ? is('self', { marked: HELD_AS_CAST }) : undefined));
  const noting = {
    kind: 'if',
    if: node.asCast as Condition,
    yes: [{ kind: 'mark', what: 'self', mark: HELD_AS_CAST }],
  } as const;
  return { ...line, abilities: [...plain, { kind: 'onCast', effects: [noting] }] };
}
