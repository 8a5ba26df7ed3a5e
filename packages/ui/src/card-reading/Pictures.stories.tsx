import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { shows } from '../stage/shows.ts';
import { Pictures } from './Pictures.tsx';

export default { title: 'Cards/Pictures' } satisfies Meta;

const DRAWING = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" width="244" height="340"><rect width="244" height="340" rx="12" fill="peru"/></svg>',
)}`;
const FACE = { name: 'Brass Owl', mana_cost: '{2}', type_line: 'Artifact', oracle_text: '', colors: [] };

const pictured = (image: string) => () => (
  <Pictures record={{ name: FACE.name, layout: 'normal', card_faces: [{ ...FACE, image }] }} />
);

export const NotAskedFor: StoryObj = { render: pictured(DRAWING), play: shows('Show Scryfall’s picture') };

export const Shown: StoryObj = {
  render: pictured(DRAWING),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(canvas.getByRole('img', { name: FACE.name })).toBeVisible();
  },
};

export const NotLoaded: StoryObj = {
  render: pictured('data:image/png,'),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(await canvas.findByRole('alert')).toBeVisible();
  },
};
