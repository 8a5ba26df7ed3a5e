import type { Meta, StoryObj } from '@storybook/react-vite';
import { atQuestion } from '../stage/situations.ts';
import { staged } from '../stage/stage.tsx';
import { Battlefield } from './Battlefield.tsx';
import { Ring } from './Ring.tsx';
import { Roster } from './Roster.tsx';
import { Scores } from './Scores.tsx';
import { Seat } from './Seat.tsx';
import { Table } from './Table.tsx';
import { TurnBand } from './TurnBand.tsx';

export default { title: 'Table' } satisfies Meta;

export const Duel: StoryObj = staged('bolt-under-three-effects', 'start', () => <Table />);
export const ChoosingATarget: StoryObj = staged('bolt-under-three-effects', atQuestion('targets'), () => <Table />);
export const InCombat: StoryObj = staged('combat', atQuestion('assign'), () => <Table />);
export const FourPlayers: StoryObj = staged('attack-direction', 'start', () => <Table bots={[2, 3]} />);
export const SoFullThatPermanentsAreListed: StoryObj = staged('full', 'start', () => <Table />);
export const SeatWithManaInThePool: StoryObj = staged('ironworks-and-waiting-triggers', atQuestion('order'), () => (
  <Seat player={0} />
));
export const SeatOfOneWhoIsOut: StoryObj = staged('who-gets-the-credit', 'end', () => <Seat player={1} isBot />);
export const BattlefieldWithAnAura: StoryObj = staged('layers', 'end', () => <Battlefield player={0} />);
export const RingWithAPlayerOut: StoryObj = staged('who-gets-the-credit', 'end', ({ game }) => (
  <Ring state={game.state} />
));
export const RingWithALatecomer: StoryObj = staged(
  'latecomer',
  ({ state }) => state.turn.buildUp > 0,
  ({ game }) => <Ring state={game.state} />,
);
export const TurnBandAtTheEnd: StoryObj = staged('timed', 'end', () => <TurnBand anchor={0} />);
export const Standings: StoryObj = staged('mutual-destruction', 'end', () => <Roster />);
export const PointsWithTheirReasons: StoryObj = staged('mutual-destruction', 'end', ({ game }) => (
  <Scores tables={[game]} />
));
