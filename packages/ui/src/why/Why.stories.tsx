import type { Meta, StoryObj } from '@storybook/react-vite';
import { atQuestion } from '../stage/situations.ts';
import { staged } from '../stage/stage.tsx';
import Details from './Details.tsx';
import { Layers } from './Layers.tsx';
import { Possibilities } from './Possibilities.tsx';
import { Standing } from './Standing.tsx';
import { TriggerVerdicts } from './TriggerVerdicts.tsx';

export default { title: 'Why' } satisfies Meta;

export const LayerByLayer: StoryObj = staged('layers', 'end', ({ id }) => <Layers id={id('Grizzly Bears')} />);
export const CannotBeCast: StoryObj = staged('layers', 'end', ({ id, answering }) => (
  <Possibilities id={id('Craw Wurm')} answers={answering} onAct={() => {}} />
));
export const CannotBeTargeted: StoryObj = staged(
  'bolt-under-three-effects',
  atQuestion('targets'),
  ({ id, answering }) => <Possibilities id={id('Trinisphere')} answers={answering} onAct={() => {}} />,
);
export const CannotBlock: StoryObj = staged('combat', atQuestion('blockers'), ({ id, answering }) => (
  <Possibilities id={id('Hill Giant')} answers={answering} onAct={() => {}} />
));
export const DidItTrigger: StoryObj = staged('ironworks-and-waiting-triggers', 'end', ({ id, session, cursor }) => (
  <TriggerVerdicts id={id('Myr Retriever')} line={session.timeline.line} cursor={cursor} />
));
export const Eliminated: StoryObj = staged('who-gets-the-credit', 'end', ({ game }) => (
  <Standing player={1} tables={[game]} />
));

export const AllOfIt: StoryObj = {
  ...staged('layers', 'end', ({ id, session, answering }) => (
    <Details id={id('Grizzly Bears')} session={session} answers={answering} onClose={() => {}} />
  )),
  // A modal dialog would cover the page of all stories.
  tags: ['!autodocs'],
};
