import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { expect } from 'storybook/test';
import { BreakpointsProvider } from '../developer/BreakpointsProvider.tsx';
import NewGame from '../new-game/NewGame.tsx';
import RulingTool from '../ruling/RulingTool.tsx';
import { type Depth, microstepsUpTo } from '../session/stops.ts';
import { InShell } from '../stage/shell.tsx';
import { shows } from '../stage/shows.ts';
import { atState, sessionAt } from '../stage/situations.ts';
import { staged } from '../stage/stage.tsx';
import { Bench } from './Bench.tsx';
import { ChartPanel } from './ChartPanel.tsx';
import Credits from './Credits.tsx';
import { Departures } from './Departures.tsx';
import GalleryTool from './GalleryTool.tsx';
import { Header } from './Header.tsx';
import { LiveDock } from './LiveDock.tsx';
import { usePreferences } from './preferences.ts';
import { Recap } from './Recap.tsx';
import StateExplanation from './StateExplanation.tsx';
import { ToolBar } from './ToolBar.tsx';

export default { title: 'Debugger' } satisfies Meta;

const BOLT = 'bolt-under-three-effects';

function WholeBench({ situation, depth }: { situation: string; depth: Depth }) {
  const [session] = useState(() => sessionAt(situation, atState('casting.cost')));
  return (
    <div style={{ display: 'flex', height: 840 }}>
      <BreakpointsProvider isOn={depth === 'developer'}>
        <Bench session={session} depth={depth} />
      </BreakpointsProvider>
    </div>
  );
}

const inShell = (tool: ReactNode): StoryObj =>
  staged(BOLT, 'end', ({ session }) => <InShell session={session}>{tool}</InShell>);

function LiveHeader() {
  return (
    <Header
      title="The plainest cast"
      preferences={usePreferences()}
      tools={(switches) => <ToolBar>{switches}</ToolBar>}
    />
  );
}

export const ForAJudge: StoryObj = { render: () => <WholeBench situation={BOLT} depth="judge" /> };
export const ForADeveloper: StoryObj = { render: () => <WholeBench situation={BOLT} depth="developer" /> };
export const AtAClockwiseTable: StoryObj = {
  render: () => <WholeBench situation="mutual-destruction" depth="judge" />,
};
export const AfterAnEngineFault: StoryObj = {
  ...staged(BOLT, 'start', ({ session, moment, answering }) => (
    <LiveDock
      session={session}
      moment={{ ...moment, fault: 'No such zone' }}
      answering={answering}
      depth="judge"
      speed="click"
      onSpeed={() => {}}
    />
  )),
  play: shows('The engine has failed'),
};
export const TheRecapOnAPhone: StoryObj = {
  ...staged(BOLT, 'end', ({ session, cursor }) => <Recap line={session.timeline.line} cursor={cursor} />),
  globals: { viewport: { value: 'mobile2' } },
  play: shows('Thalia, Guardian of Thraben is destroyed.'),
};
export const ItsHeader = inShell(<LiveHeader />);
export const TheGallery = inShell(<GalleryTool />);
export const ANewGame = inShell(<NewGame />);
export const ANewGameRefused: StoryObj = {
  ...ANewGame,
  async play({ canvas, userEvent }) {
    const [first, second] = await canvas.findAllByRole<HTMLInputElement>('textbox', { name: 'Name' });
    await userEvent.clear(second as HTMLInputElement);
    await userEvent.keyboard(`${first?.value}{Enter}`);
    await expect(canvas.getByRole('alert')).toHaveTextContent('the same name');
  },
};
export const TheRuling = inShell(<RulingTool />);
export const AStateExplained = inShell(<StateExplanation state="casting.legality" onClose={() => {}} />);
export const About = inShell(<Credits />);

export const LiveCharts: StoryObj = staged(
  'bolt-under-three-effects',
  atState('casting.cost'),
  ({ session, cursor }) => <ChartPanel microsteps={microstepsUpTo(session.timeline.line, cursor)} initial="casting" />,
);
export const WaysOut: StoryObj = staged('timed', 'start', ({ answering }) => <Departures onInput={answering.send} />);
