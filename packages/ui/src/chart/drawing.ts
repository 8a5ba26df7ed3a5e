// The shapes and the lettering that the live chart and the exported picture have in common.
import { type Arrow, type Box, distance, type Point } from './diagram.ts';

const CORNER = 6;
const HEAD = 6;
const PADDING = 7;
const RULE_WIDTH = 40;
const FONT_SIZE = 12;
const TWO_LINE_FONT_SIZE = 11;
/** A little over the mean width of a letter in a sans-serif face, in ems. */
const LETTER_WIDTH = 0.54;

/** SVG paths for an arrow's line, with round corners, and for its head. */
export function pathsOf({ points }: Arrow): { line: string; head: string } {
  const [before, tip] = points.slice(-2) as [Point, Point];
  const base = toward(tip, before, HEAD);
  const wing = (side: number) => ({ x: base.x + side * (tip.y - base.y), y: base.y - side * (tip.x - base.x) });
  const commands = [...points.slice(0, -1), base].map((point, index, all) => {
    const [previous, next] = [all[index - 1], all[index + 1]];
    if (!previous) return `M${at(point)}`;
    if (!next) return `L${at(point)}`;
    const radius = Math.min(CORNER, distance(point, previous) / 2, distance(point, next) / 2);
    return `L${at(toward(point, previous, radius))}Q${at(point)} ${at(toward(point, next, radius))}`;
  });
  return { line: commands.join(''), head: `M${at(tip)}L${at(wing(0.55))}L${at(wing(-0.55))}Z` };
}

const at = ({ x, y }: Point): string => `${+x.toFixed(1)} ${+y.toFixed(1)}`;

function toward(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export interface Lettering extends Point {
  readonly role: 'name' | 'rule';
  readonly text: string;
  readonly fontSize: number;
  readonly textAnchor: 'start' | 'middle' | 'end';
  /** Set if the text must be condensed to fit. */
  readonly textLength?: number;
}

/** A box's name on one line or two, and its rule. Boxes have one size in all languages, so that the layout stays put. */
export function letteringOf(box: Box, name: string): Lettering[] {
  const room = box.width - 2 * PADDING - (box.rule ? RULE_WIDTH : 0);
  const lines = widthOf(name, FONT_SIZE) <= room ? [name] : halves(name);
  const fontSize = lines.length > 1 || widthOf(name, FONT_SIZE) > room ? TWO_LINE_FONT_SIZE : FONT_SIZE;
  const baseline = box.y + box.height / 2 + 4;
  const lettering = lines.map(
    (text, line): Lettering => ({
      role: 'name',
      text,
      fontSize,
      x: box.x + (box.rule ? PADDING : box.width / 2),
      y: baseline + (line - (lines.length - 1) / 2) * fontSize,
      textAnchor: box.rule ? 'start' : 'middle',
      ...(widthOf(text, fontSize) > room && { textLength: room }),
    }),
  );
  if (!box.rule) return lettering;
  const x = box.x + box.width - PADDING;
  return [...lettering, { role: 'rule', text: box.rule, fontSize: 10.5, x, y: baseline, textAnchor: 'end' }];
}

const widthOf = (text: string, fontSize: number): number => text.length * fontSize * LETTER_WIDTH;

/** Breaks at the space or hyphen that is nearest the middle. */
function halves(name: string): string[] {
  const offCentre = (index: number) => Math.abs(index - name.length / 2);
  const [cut] = [...name.matchAll(/[ -]/g)].map(({ index }) => index).sort((a, b) => offCentre(a) - offCentre(b));
  return cut === undefined ? [name] : [name.slice(0, cut + 1).trim(), name.slice(cut + 1)];
}
