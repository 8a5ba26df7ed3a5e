import type { Meta, StoryObj } from '@storybook/react-vite';
import { InShell } from '../stage/shell.tsx';
import { staged } from '../stage/stage.tsx';
import { voiceOf } from '../text/index.ts';
import { CardEdits } from './CardEdits.tsx';
import JudgeStop from './JudgeStop.tsx';
import JudgeTool from './JudgeTool.tsx';

export default { title: 'Changes by hand' } satisfies Meta;

export const ForAPlayer: StoryObj = staged('layers', 'end', ({ session }) => (
  <InShell session={session}>
    <JudgeTool />
  </InShell>
));
export const ForAPermanent: StoryObj = staged('layers', 'end', ({ game, id, session }) => (
  <CardEdits game={game} voice={voiceOf('en', game)} id={id('Grizzly Bears')} edit={(input) => session.act([input])} />
));

export const StoppedForUnreadText: StoryObj = staged('layers', 'end', () => (
  <JudgeStop
    doubts={[{ card: 'Riddle', text: ['At the beginning of your upkeep, solve a riddle.'], moment: 'present' }]}
    onRuled={() => {}}
  />
));
