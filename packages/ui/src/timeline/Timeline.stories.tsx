import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { PriorityForm } from '../question/forms/PriorityForm.tsx';
import type { Depth } from '../session/stops.ts';
import { atState } from '../stage/situations.ts';
import type { Props } from '../stage/stage.tsx';
import { staged } from '../stage/stage.tsx';
import { Scrubber } from './Scrubber.tsx';
import { TimelineView } from './TimelineView.tsx';
import { Transport } from './Transport.tsx';

export default { title: 'Timeline' } satisfies Meta;

const timeline =
  (depth: Depth) =>
  ({ session, cursor }: Props) => (
    <>
      <Transport replay={session} cursor={cursor} depth={depth} />
      <div style={{ display: 'flex' }}>
        <Scrubber replay={session} cursor={cursor} />
      </div>
      <TimelineView replay={session} cursor={cursor} depth={depth} />
    </>
  );

export const ForAJudge: StoryObj = staged('bolt-under-three-effects', atState('casting.cost'), timeline('judge'));
export const ForADeveloper: StoryObj = staged(
  'bolt-under-three-effects',
  atState('casting.cost'),
  timeline('developer'),
);
export const WithARefusal: StoryObj = staged('bestow-on-another-turn', atState('casting.reverse'), timeline('judge'));

export const WithABranch: StoryObj = {
  ...staged('bolt-under-three-effects', 'start', (props) => (
    <>
      {props.question?.kind === 'priority' && <PriorityForm question={props.question} answering={props.answering} />}
      {timeline('judge')(props)}
    </>
  )),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Pass' }));
    await expect(canvas.getByRole('button', { name: /^Instead/ })).toBeVisible();
  },
};
