import type { Meta, StoryObj } from '@storybook/react-vite';
import { starterCards as cards } from '@uhrwerk/engine/starter';
import { gallery } from '@uhrwerk/scenario/gallery';
import { useState } from 'react';
import { Gallery } from '../gallery/Gallery.tsx';
import { shows } from '../stage/shows.ts';
import { Guess } from './Predicting.tsx';
import { Walk } from './Walk.tsx';

export default { title: 'Workbench/Learning' } satisfies Meta;

const walkAt = (page: number, says: string): StoryObj => ({
  render: () => <Walk situations={gallery} cards={cards} firstPage={page} onOpen={() => {}} onDone={() => {}} />,
  play: shows(says),
});

export const MemoryAids = walkAt(0, 'Zecken');
export const AStep = walkAt(6, '601.2f');
export const TheEnding = walkAt(9, 'On to the gallery');

const search = (typed: string, says: string): StoryObj => ({
  render: () => <Gallery situations={gallery} cards={cards} onOpen={() => {}} />,
  async play(context) {
    await context.userEvent.type(context.canvas.getByRole('searchbox'), typed);
    await shows(says)(context);
  },
});

export const GallerySearched = search('Trinisphere', '4 situations');
export const NothingFound = search('banding', 'No situation fits.');

function Guessing() {
  const [isTold, setTold] = useState(false);
  const prediction = { question: 'What does the Bolt cost?', right: '{2}{R}', wrong: ['{R}', '{1}{R}'] };
  return <Guess prediction={prediction} isTold={isTold} onReveal={() => setTold(true)} />;
}

/** The buttons are the three answers, and then the one that tells. */
const guess = (pressed: readonly number[], says: string): StoryObj => ({
  render: () => <Guessing />,
  async play(context) {
    const buttons = context.canvas.getAllByRole('button');
    for (const index of pressed) await context.userEvent.click(buttons[index] as HTMLElement);
    await shows(says)(context);
  },
});

export const PredictionAsked = guess([], 'Show the answer');
export const PredictionMade = guess([0], 'Now step through');
export const PredictionRight = guess([1, 3], 'Right.');
export const PredictionWrong = guess([0, 3], 'Not so.');
