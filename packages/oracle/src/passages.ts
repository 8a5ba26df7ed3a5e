import type { Ability } from '@uhrwerk/engine/cards';
import { readCard } from './compile.ts';
import { type LineReading, readFace } from './face.ts';
import type { CardRecord, FaceRecord } from './record.ts';

/** A sentence of a card, or several that only have a meaning together, beside what the engine has made of it. */
export interface Passage {
  readonly text: string;
  /** Only what this text adds, so an ability may lack parts that others have given it. */
  readonly abilities: readonly Partial<Ability>[];
  /** The first of `abilities` is the one that the passage before has begun. */
  readonly continues: boolean;
  readonly isUnread: boolean;
}

export interface FacePassages {
  readonly name: string;
  readonly passages: readonly Passage[];
}

/** After a full stop and its reminder text, and at the end of a line. */
const SENTENCE_END = /(?<=\.["”)]?) (?=[\p{Lu}{])|(?<=[^—])\n/gu;
/** Each cut costs a reading of the face. No printed paragraph has this many sentences. */
const MAX_CUTS = 12;

/** How the engine reads a card, sentence by sentence. */
export function passagesOf(record: CardRecord): FacePassages[] {
  const { faces } = readCard(record);
  return record.card_faces.map((face, index) => ({
    name: face.name,
    passages: withWholeSpell(faces[index] ?? []).flatMap((line) => sentencesOf(line, face)),
  }));
}

/** The paragraphs of a spell's instructions are one ability, which the compiler puts beside the first. */
function withWholeSpell(lines: readonly LineReading[]): LineReading[] {
  const first = lines.find(({ abilities }) => abilities.some(({ kind }) => kind === 'spell'));
  if (!first) return [...lines];
  const rest = lines.slice(lines.indexOf(first)).filter(({ abilities, stop }) => abilities.length === 0 && !stop);
  const text = [first, ...rest].map((line) => line.text).join('\n');
  return lines.filter((line) => !rest.includes(line)).map((line) => (line === first ? { ...line, text } : line));
}

/**
 * The grammar reads whole paragraphs. So the face is read again up to the end of each sentence, and the text is cut
 * wherever the sentences that follow only add to what has been read by then.
 */
function sentencesOf({ text, abilities, stop }: LineReading, face: FaceRecord): Passage[] {
  const start = face.oracle_text.indexOf(text);
  const ends = stop || start < 0 ? [] : text.matchAll(SENTENCE_END).take(MAX_CUTS).toArray();
  const cuts = [{ end: 0, read: [] as readonly Ability[] }];
  for (const { index: end } of ends) {
    const read = lastAbilities({ ...face, oracle_text: face.oracle_text.slice(0, start + end) }, text);
    const before = cuts.at(-1)?.read;
    const isBetween = isPartOf(before, read) && isPartOf(read, abilities);
    if (isBetween && !isPartOf(read, before) && !isPartOf(abilities, read)) cuts.push({ end, read });
  }
  return cuts.map(({ end: from, read: before }, index) => {
    const { end, read } = cuts[index + 1] ?? { end: text.length, read: abilities };
    return {
      text: text.slice(from, end).trim(),
      abilities: (addedTo(before, read) as Partial<Ability>[]).filter(Boolean),
      continues: before.some((ability, at) => !isPartOf(read[at], ability)),
      isUnread: stop !== undefined,
    };
  });
}

/** What the beginning of `text` becomes, with which this face ends. */
function lastAbilities(face: FaceRecord, text: string): readonly Ability[] {
  const last = withWholeSpell(readFace(face).lines).at(-1);
  return last && text.startsWith(last.text) ? last.abilities : [];
}

const isTree = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const isPartOf = (part: unknown, whole: unknown): boolean =>
  isTree(part) && isTree(whole) ? Object.keys(part).every((key) => isPartOf(part[key], whole[key])) : part === whole;

/** What `whole` has beyond its `part`, with the kinds that say where that stands. */
function addedTo(part: unknown, whole: unknown): unknown {
  if (!isTree(part) || !isTree(whole)) return whole;
  const added = Object.keys(whole)
    .filter((key) => key === 'kind' || !isPartOf(whole[key], part[key]))
    .map((key) => [key, addedTo(part[key], whole[key])] as const);
  // A list keeps gaps, since a target and a mode are known by their places.
  return Object.assign(Array.isArray(whole) ? [] : {}, Object.fromEntries(added));
}
