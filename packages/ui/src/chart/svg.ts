import type { Arrow, Box, Diagram, Rect } from './diagram.ts';
import { letteringOf, pathsOf } from './drawing.ts';
import type { Label } from './names.ts';

const INK = '#22201c';
const LINE = '#77726a';

/** A picture that needs no style sheet. Pointing at an arrow lists the edges that it stands for. */
export function toSvg({ width, height, frames, boxes, arrows }: Diagram, title: string, label: Label): string {
  const parts = [
    element('title', {}, asText(title)),
    element('rect', { width, height, fill: '#fff' }),
    ...frames.map((frame) => element('rect', { ...frame, rx: 9, fill: '#f3f1ec', stroke: LINE })),
    ...arrows.map(arrowOf),
    ...boxes.map((box) => boxOf(box, label(box.id))),
  ];
  const size = { width: width * 1.5, height: height * 1.5, viewBox: `0 0 ${width} ${height}` };
  const root = { xmlns: 'http://www.w3.org/2000/svg', role: 'img', ...size, 'font-family': 'system-ui, sans-serif' };
  return element('svg', root, `\n${parts.join('\n')}\n`);
}

function arrowOf(arrow: Arrow): string {
  const { line, head } = pathsOf(arrow);
  const edges = arrow.edges.map(({ from, to, trigger }) => `${from} → ${to} ${trigger}`.trim());
  const parts = [
    element('title', {}, asText(edges.join('\n'))),
    element('path', { d: line, fill: 'none', stroke: LINE }),
    element('path', { d: head, fill: LINE }),
  ];
  return element('g', {}, parts.join(''));
}

function boxOf(box: Box, name: string): string {
  const shape = box.kind === 'door' ? { rx: box.height / 2, 'stroke-dasharray': '3 3' } : { rx: 5 };
  const texts = letteringOf(box, name).map(({ role, text, x, y, fontSize, textAnchor, textLength }) => {
    const position = { x, y, 'font-size': fontSize, 'text-anchor': textAnchor };
    const fit = textLength ? { textLength, lengthAdjust: 'spacingAndGlyphs' } : {};
    return element('text', { ...position, ...fit, fill: role === 'rule' ? LINE : INK }, asText(text));
  });
  return element('g', {}, element('rect', { ...boundsOf(box), ...shape, fill: '#fff', stroke: INK }) + texts.join(''));
}

const boundsOf = ({ x, y, width, height }: Rect) => ({ x, y, width, height });

function element(tag: string, attributes: Record<string, string | number | undefined>, content = ''): string {
  const list = Object.entries(attributes).map(([key, value]) => ` ${key}="${value}"`);
  return `<${tag}${list.join('')}>${content}</${tag}>`;
}

const asText = (text: string): string => text.replace(/[<>&]/g, (sign) => `&#${sign.codePointAt(0)};`);
