import type { Meta, StoryObj } from '@storybook/react-vite';
import { atQuestion, atState } from '../stage/situations.ts';
import { staged } from '../stage/stage.tsx';
import { Stack } from './Stack.tsx';

export default { title: 'Stack' } satisfies Meta;

export const Empty: StoryObj = staged('bolt-under-three-effects', 'start', () => <Stack />);
export const BeingCast: StoryObj = staged('bolt-under-three-effects', atState('casting.cost'), () => <Stack />);
export const WithXAndItsPayment: StoryObj = staged('x-comes-first', atState('casting.cast'), () => <Stack />);
export const WithModeAndShares: StoryObj = staged('divided-counters', atState('casting.cast'), () => <Stack />);
export const WaitingTriggers: StoryObj = staged('ironworks-and-waiting-triggers', atQuestion('order'), () => <Stack />);
export const TriggerAboveItsSpell: StoryObj = staged('trigger-above-the-spell', atState('turn.triggers'), () => (
  <Stack />
));
