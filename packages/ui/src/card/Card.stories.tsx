import type { Meta, StoryObj } from '@storybook/react-vite';
import { characteristicsOf } from '@uhrwerk/engine';
import { atQuestion } from '../stage/situations.ts';
import { staged } from '../stage/stage.tsx';
import { Card } from './Card.tsx';
import { CardBack, CardFace } from './CardFace.tsx';
import { CardRow } from './CardRow.tsx';

export default { title: 'Card' } satisfies Meta;

export const Playable: StoryObj = staged('bolt-under-three-effects', 'start', ({ id }) => (
  <Card id={id('Lightning Bolt')} />
));
export const TappedPile: StoryObj = staged('bolt-under-three-effects', 'end', ({ id }) => (
  <Card id={id('Mountain')} count={3} />
));
export const Attacking: StoryObj = staged('combat', atQuestion('blockers'), ({ id }) => <Card id={id('Wind Drake')} />);
export const WithCounters: StoryObj = staged('divided-counters', 'end', ({ game }) => (
  <CardRow label="Battlefield" ids={game.state.battlefield} />
));
export const Full: StoryObj = staged('bolt-under-three-effects', 'start', ({ game, id }) => (
  <CardFace face={characteristicsOf(game, id('Trinisphere'))} cards={game.cards} full />
));
export const FaceDown: StoryObj = { render: () => <CardBack /> };
