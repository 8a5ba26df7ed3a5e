import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { ActivityNote } from './ActivityNote.tsx';
import { CardSearch } from './CardSearch.tsx';
import { AllCards } from './GetAllCards.tsx';
import { withLibrary } from './samples.tsx';

export default { title: 'Cards/Getting cards', decorators: [withLibrary()] } satisfies Meta;

const onPick = fn();

export const Search: StoryObj = {
  render: () => <CardSearch label="Card" onPick={onPick} />,
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('combobox'), 'kuckuckswa{Enter}');
    await expect(onPick).toHaveBeenCalledWith('Cuckoo Warden');
  },
};

export const NearMiss: StoryObj = {
  render: Search.render,
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('combobox'), 'Pendlum Strik');
    await expect(canvas.getByRole('option')).toHaveTextContent('Pendulum Strike');
  },
};

export const Download: StoryObj = {
  render: () => <AllCards />,
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: /48.2 MB/ })).toBeEnabled();
  },
};

export const UnderWay: StoryObj = {
  render: () => <ActivityNote />,
  decorators: [withLibrary({ activity: { kind: 'busy', file: null, bytes: 17e6, total: 48.2e6 } })],
};

export const BrokenOff: StoryObj = {
  render: () => <ActivityNote />,
  decorators: [withLibrary({ activity: { kind: 'failed', file: null, problem: 'unreachable', detail: '' } })],
};
