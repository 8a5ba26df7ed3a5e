import type { Card, Face } from '@uhrwerk/engine/cards';
import { type LineReading, readFace } from './face.ts';
import type { CardRecord } from './record.ts';

export type { LineReading };

/** How the engine reads a card. */
export interface Reading {
  readonly card: Card;
  /** For each face, each paragraph beside what it became. */
  readonly faces: readonly (readonly LineReading[])[];
}

/** The layouts whose rules the engine has. Sagas and their like differ from other cards only in their text. */
const LAYOUTS: Readonly<Record<string, Card['layout']>> = {
  split: 'split',
  adventure: 'adventure',
  transform: 'transform',
  modal_dfc: 'modal',
  flip: 'flip',
  prepare: 'prepare',
};

export function readCard(record: CardRecord): Reading {
  // 710.1c
  const { mana_cost, colors } = record.card_faces[0];
  const read = record.card_faces.map((face) =>
    readFace(record.layout === 'flip' ? { ...face, mana_cost, colors } : face),
  );
  const layout = Object.hasOwn(LAYOUTS, record.layout) ? LAYOUTS[record.layout] : undefined;
  const faces = read.map(({ lines }, index) => (layout || index === 0 ? lines : leftUnread(record, index)));
  const german = record.card_faces.some((face) => face.german);
  const card: Card = {
    name: record.name,
    layout: read.length > 1 && layout ? layout : 'normal',
    faces: read.slice(0, layout ? undefined : 1).map(({ face }) => face) as [Face, ...Face[]],
    german: german ? record.card_faces.map((face) => face.german ?? face.name) : [],
    unread: faces.flat().flatMap(({ text, stop }) => (stop ? text : [])),
  };
  return { card, faces };
}

export const compileCard = (record: CardRecord): Card => readCard(record).card;

function leftUnread({ card_faces, layout }: CardRecord, index: number): LineReading[] {
  const face = card_faces[index];
  const text = `${face?.name}: ${face?.oracle_text || face?.type_line}`;
  return [{ text, abilities: [], stop: { words: [], at: 0, reason: `the layout ${layout}` } }];
}
