import type { Meta, StoryObj } from '@storybook/react-vite';
import { openProposal } from '@uhrwerk/engine';
import { lastCast } from '../session/last-cast.ts';
import { atQuestion, atState } from '../stage/situations.ts';
import type { Props } from '../stage/stage.tsx';
import { staged } from '../stage/stage.tsx';
import { voiceOf } from '../text/index.ts';
import { CastingSteps } from './CastingSteps.tsx';
import { Ledger } from './Ledger.tsx';
import { RefusalNote } from './RefusalNote.tsx';

export default { title: 'Casting' } satisfies Meta;

const steps = ({ game, session, cursor }: Props) => (
  <CastingSteps cast={lastCast(game, session.timeline.line, cursor)} />
);

export const BeforeAnyCast: StoryObj = staged('bolt-under-three-effects', 'start', steps);
export const WaitingForATarget: StoryObj = staged('bolt-under-three-effects', atQuestion('targets'), steps);
export const TotalLockedIn: StoryObj = staged('bolt-under-three-effects', atState('casting.cost'), steps);
export const Finished: StoryObj = staged('convoke', atState('casting.cast'), steps);
export const Refused: StoryObj = staged('bestow-on-another-turn', atState('casting.reverse'), steps);
export const LedgerWithKicker: StoryObj = staged('kicker-in-the-total', atState('casting.cost'), ({ game }) => {
  const ledger = openProposal(game.state)?.ledger;
  return ledger && <Ledger ledger={ledger} voice={voiceOf('en', game)} />;
});
export const Refusal: StoryObj = staged(
  'attack-direction',
  ({ refusal }) => refusal !== null,
  ({ game, microstep: { refusal } }) => refusal && <RefusalNote refusal={refusal} voice={voiceOf('en', game)} />,
);
