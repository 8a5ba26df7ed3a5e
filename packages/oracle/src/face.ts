import { type Ability, type Face, withDefiningAbilities } from '@uhrwerk/engine/cards';
import { carryOver } from './costs/index.ts';
import { targetsAsPaid } from './effects/instead.ts';
import { intrinsicAbilities } from './intrinsic.ts';
import { readWithKeywords } from './keywords/index.ts';
import { Context, read, type Stop } from './language/index.ts';
import { ability, spellLine } from './lines.ts';
import { printedFacts, undefinedSize } from './printed.ts';
import type { FaceRecord } from './record.ts';
import { withoutLooseEnds } from './soundness.ts';
import { joinSections } from './statics/sections.ts';
import { type Paragraph, paragraphsOf } from './text/normalize.ts';
import { tidy } from './tidy.ts';

/** One paragraph of rules text, and what it became. */
export interface LineReading {
  /** As printed. */
  readonly text: string;
  /** All the paragraphs of a spell's instructions become one ability, which stands beside the first. */
  readonly abilities: readonly Ability[];
  /** Set if the engine does not enforce it. */
  readonly stop?: Stop;
}

export function readFace(record: FaceRecord): { face: Face; lines: readonly LineReading[] } {
  const { face, unread } = printedFacts(record);
  const paragraphs = joinSections(paragraphsOf(record.oracle_text, face)).filter(({ text }) => text !== '');
  const lines = readWithKeywords(paragraphs, (each) => withoutLooseEnds(readLines(face, each)));
  const abilities = [...lines.flatMap((line) => line.abilities), ...intrinsicAbilities(face)];
  const isWhole = lines.every((line) => !line.stop);
  const oddities = [...unread, ...(isWhole ? undefinedSize(record, abilities) : [])];
  return { face: withDefiningAbilities({ ...face, abilities }), lines: [...oddities.map(oddity), ...lines] };
}

function readLines(face: Face, paragraphs: readonly Paragraph[]): readonly LineReading[] {
  const spell = new SpellText(face);
  const { context } = spell;
  const lines = paragraphs.map(({ printed, text }) => {
    const line = context.isSpell ? spell.read(printed, text) : context.aside(() => readAbility(context, printed, text));
    carryOver(line.abilities, context);
    return line;
  });
  return spell.finish(lines);
}

const oddity = (text: string): LineReading => ({
  text,
  abilities: [],
  stop: { words: [], at: 0, reason: 'an odd cost, type or size' },
});

function contextFor(face: Face): Context {
  const context = new Context(face);
  if (face.manaCost?.includes('{X}')) context.x = 'x';
  return context;
}

/** Four in ten paragraphs stand on other cards too. All printed ones are about 35,000. */
const MAX_KNOWN = 50_000;
const known = new Map<string, readonly Ability[]>();

function readAbility(context: Context, printed: string, text: string): LineReading {
  const { looks, mentions, x } = context;
  const isPlain = mentions.length === 0 && x === undefined;
  let abilities = isPlain ? known.get(text) : undefined;
  if (abilities) return { text: printed, abilities };
  const result = read(ability, text, context);
  if ('stop' in result) return { text: printed, abilities: [], ...result };
  abilities = tidy(result.value);
  if (known.size > MAX_KNOWN) known.clear();
  if (isPlain && context.looks === looks) known.set(text, abilities);
  return { text: printed, abilities };
}

/** The paragraphs of an instant or sorcery share their targets and their pronouns. */
class SpellText {
  readonly context: Context;
  #first: LineReading | undefined;

  constructor(face: Face) {
    this.context = contextFor(face);
  }

  read(printed: string, text: string): LineReading {
    const result = read(spellLine, text, this.context);
    if ('stop' in result) return { text: printed, abilities: [], ...result };
    if (result.value) return { text: printed, abilities: tidy(result.value) };
    const line = { text: printed, abilities: [] };
    this.#first ??= line;
    return line;
  }

  finish(lines: readonly LineReading[]): readonly LineReading[] {
    const effects = this.context.spellText.flat();
    const targets = targetsAsPaid({ targets: this.context.targets, effects });
    const spell: Ability = { kind: 'spell', body: targets.length > 0 ? { targets, effects } : { effects } };
    const finished = lines.map((line) => (line === this.#first ? { ...line, abilities: tidy([spell]) } : line));
    // An object has one spell ability, so modes cannot stand beside other instructions.
    const [, ...surplus] = finished.filter((line) =>
      line.abilities.some(({ kind, keyword }) => kind === 'spell' && !keyword),
    );
    const stop = { words: [], at: 0, reason: 'modes beside other instructions' };
    return finished.map((line) => (surplus.includes(line) ? { text: line.text, abilities: [], stop } : line));
  }
}
