import { expect, test } from 'vitest';
import { bearing, layOut } from './layout.ts';

const overlap = (a, b) =>
  Math.min(a.left + a.width, b.left + b.width) - Math.max(a.left, b.left) > 0.01 &&
  Math.min(a.top + a.height, b.top + b.height) - Math.max(a.top, b.top) > 0.01;

test.each([
  [360, 590],
  [780, 310],
  [1024, 720],
  [800, 800],
])('at %i by %i, seats go once round clockwise and cover nothing', (width, height) => {
  for (let count = 2; count <= 16; count++) {
    const { places, hub } = layOut(count, width, height);
    const boxes = [hub, ...places];
    expect(places).toHaveLength(count);
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    const angles = places.map((place) => bearing(hub, place));
    const round = angles.reduce((sum, angle, index) => sum + ((angle - angles.at(index - 1) + 360) % 360), 0);
    expect(round).toBeCloseTo(360);
  }
});
