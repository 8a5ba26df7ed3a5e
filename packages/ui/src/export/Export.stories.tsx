import type { Meta, StoryObj } from '@storybook/react-vite';
import { starterCards as cards } from '@uhrwerk/engine/starter';
import type { Entry, Scenario } from '@uhrwerk/scenario/run';
import { useState } from 'react';
import { SceneProvider } from '../base/scene.tsx';
import { Session } from '../session/session.ts';
import { InShell } from '../stage/shell.tsx';
import { shows } from '../stage/shows.ts';
import { Export } from './Export.tsx';
import FailureNote from './FailureNote.tsx';

export default { title: 'Workbench/Tests' } satisfies Meta;

const SHOCK = { cast: 'Shock', targets: ['Ben'] };
const GAME: Scenario = {
  players: [{ name: 'Ana', hand: ['2 Shock'], battlefield: ['Mountain'] }, { name: 'Ben' }],
  script: [SHOCK, { resolve: 'all' }],
};

export const Passing: StoryObj = {
  render: () => <Export game={GAME} cards={cards} onOpen={() => {}} />,
  play: shows('The test passes.'),
};

export const Corrected: StoryObj = {
  ...Passing,
  async play(context) {
    await context.userEvent.type(context.canvas.getByRole('textbox', { name: /life › Ben/ }), '{Backspace}7');
    await shows('Expected 17, actual 18.')(context);
  },
};

function Stopped({ last }: { last: Entry }) {
  const [session] = useState(() => new Session({ ...GAME, script: [...(GAME.script ?? []), last] }, { cards }));
  return (
    <InShell session={session}>
      <SceneProvider game={session.match.table()}>
        {session.failure && <FailureNote failure={session.failure} />}
      </SceneProvider>
    </InShell>
  );
}

export const FailedExpectation: StoryObj = {
  render: () => <Stopped last={{ expect: { life: { Ben: 17 } } }} />,
  play: shows(/Expected17Actual18/),
};
export const RefusedAction: StoryObj = { render: () => <Stopped last={SHOCK} />, play: shows('601.2h') };
