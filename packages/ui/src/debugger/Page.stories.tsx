import type { Meta, StoryObj } from '@storybook/react-vite';
import { gallery } from '@uhrwerk/scenario/gallery';
import { useState } from 'react';
import { expect, waitFor } from 'storybook/test';
import { FirstLook } from '../first-look/FirstLook.tsx';
import { record } from '../first-look/record.ts';
import { withLibrary } from '../pool/samples.tsx';
import { shows } from '../stage/shows.ts';
import { CARDS, sessionAt } from '../stage/situations.ts';
import { emptyStorage } from '../stage/storage.ts';
import { Debugger } from './Debugger.tsx';
import { usePreferences } from './preferences.ts';
import { ReplayProgress } from './ReplayProgress.tsx';

export default {
  title: 'Debugger/The whole page',
  tags: ['!autodocs'],
  decorators: [withLibrary()],
  beforeEach: emptyStorage,
} satisfies Meta;

const BOLT = 'bolt-under-three-effects';
const TITLE = 'Lightning Bolt under Thalia, Baral and Trinisphere';

const firstLook = (load: () => Promise<never>): StoryObj => ({
  render: () => <FirstLook recording={record(sessionAt(BOLT).scenario, CARDS)} load={load} />,
});

export const RulesLoading: StoryObj = {
  ...firstLook(() => new Promise(() => {})),
  async play(context) {
    await shows(TITLE)(context);
    await expect(context.canvasElement.querySelector('[aria-busy=true]')).toBeVisible();
  },
};

export const RulesNotLoaded: StoryObj = {
  ...firstLook(() => Promise.reject(new Error('Offline'))),
  play: shows('The rules could not be loaded'),
};

export const Ready: StoryObj = {
  render: function Render() {
    const [reached] = useState(() => sessionAt(BOLT).view().cursor);
    return <Debugger cards={CARDS} situations={gallery} preferences={usePreferences()} reached={reached} />;
  },
  play: shows(TITLE),
};

export const ALongGameOpening: StoryObj = {
  render: () => <ReplayProgress share={0.4} />,
  play: shows('Replaying the game'),
};

export const AToolOpen: StoryObj = {
  render: Ready.render,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^Situation(s|en):/ }));
    await waitFor(() => expect(canvas.getByRole('dialog')).toBeVisible(), { timeout: 10_000 });
  },
};
