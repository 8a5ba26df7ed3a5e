import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atState } from '../stage/situations.ts';
import { staged } from '../stage/stage.tsx';
import { emptyStorage } from '../stage/storage.ts';
import { Breakpoints } from './Breakpoints.tsx';
import { BreakpointsProvider } from './BreakpointsProvider.tsx';
import DebugPanel from './DebugPanel.tsx';
import { Transition } from './Transition.tsx';

export default { title: 'Developer', beforeEach: emptyStorage } satisfies Meta;

export const TransitionOnAnEvent: StoryObj = staged(
  'bolt-under-three-effects',
  atState('casting.announce'),
  ({ cursor }) => <Transition cursor={cursor} />,
);
export const TransitionByGuards: StoryObj = staged(
  'bolt-under-three-effects',
  atState('turn.stateBased'),
  ({ cursor }) => <Transition cursor={cursor} />,
);
export const WholePanel: StoryObj = staged(
  'bolt-under-three-effects',
  atState('casting.cost'),
  ({ session, moment }) => (
    <BreakpointsProvider isOn>
      <DebugPanel session={session} moment={moment} steps={null} />
    </BreakpointsProvider>
  ),
);

export const StoppedAtABreakpoint: StoryObj = {
  ...staged('bolt-under-three-effects', atState('casting.cost'), ({ cursor }) => (
    <BreakpointsProvider isOn>
      <Breakpoints cursor={cursor} />
    </BreakpointsProvider>
  )),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Add' }));
    await expect(canvas.getByRole('listitem')).toHaveTextContent('State casting.cost stopped here');
  },
};

export const NoRuleNumber: StoryObj = {
  render: StoppedAtABreakpoint.render,
  async play({ canvas, userEvent }) {
    await userEvent.selectOptions(canvas.getAllByRole('combobox')[0] as HTMLElement, 'rule');
    await userEvent.keyboard('{Tab}seven{Enter}');
    await expect(canvas.getByRole('alert')).toHaveTextContent('704');
  },
};
