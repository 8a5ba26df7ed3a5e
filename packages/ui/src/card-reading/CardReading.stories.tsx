import type { Meta, StoryObj } from '@storybook/react-vite';
import type { Card } from '@uhrwerk/engine';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { sampleCards, withLibrary } from '../pool/samples.tsx';
import { CardReading } from './CardReading.tsx';
import { OwnCardForm } from './OwnCardForm.tsx';
import type { Draft } from './own-card.ts';
import { Rulings } from './Rulings.tsx';

export default { title: 'Cards/How the engine reads a card', decorators: [withLibrary()] } satisfies Meta;

const reading = (name: string): StoryObj => ({
  render: () => (
    <CardReading card={sampleCards.get(name) as Card} cards={sampleCards}>
      <Rulings name={name} />
    </CardReading>
  ),
});

export const Automated = reading('Pendulum Strike');
export const NeedsAJudge = reading('Cuckoo Warden');
export const StarterCard = reading('Trinisphere');

const OWL: Draft = { name: 'Brass Owl', cost: '2U', type: 'Creature - Bird', size: '2/2', text: '' };

export const OwnCard: StoryObj = {
  render: function Render() {
    const [draft, setDraft] = useState(OWL);
    return <OwnCardForm draft={draft} isTaken={() => false} onChange={setDraft} onKeep={fn()} onCancel={fn()} />;
  },
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getAllByRole('textbox').at(-1) as HTMLElement, 'Flying');
    await expect(await canvas.findByText('702.1')).toBeVisible();
  },
};
