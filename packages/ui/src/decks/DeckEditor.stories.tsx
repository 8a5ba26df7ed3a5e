import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { withLibrary } from '../pool/samples.tsx';
import { DeckEditor } from './DeckEditor.tsx';

export default { title: 'Cards/Decks', decorators: [withLibrary()] } satisfies Meta;

const editing = (text: string): StoryObj => ({
  render: function Render() {
    const [deck, setDeck] = useState({ id: 'story', name: 'Clocks', text });
    return <DeckEditor deck={deck} onChange={setDeck} onPlay={fn()} />;
  },
});

export const Empty = editing('');
export const CommonHighlander = editing('1 Pendelschlag\n199 Gebirge');

export const WithFindings: StoryObj = {
  ...editing('4 Pendulum Strike\n1 Cuckoo Warden\n2 Hil Gaint\n1 Shock\n20 Mountain\n\n3 Plains'),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /^(Line|Zeile) 3$/ }));
    const { value, selectionStart, selectionEnd } = canvas.getAllByRole<HTMLTextAreaElement>('textbox')[1] ?? {};
    await expect(value?.slice(selectionStart, selectionEnd)).toBe('2 Hil Gaint');
  },
};
