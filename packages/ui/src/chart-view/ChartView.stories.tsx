import type { Meta, StoryObj } from '@storybook/react-vite';
import { stateName } from '../text/index.ts';
import type { ChartViewProps } from './ChartView.tsx';
import { ChartView } from './ChartView.tsx';

export default { title: 'Chart' } satisfies Meta;

const chart = (props: Omit<ChartViewProps, 'title' | 'label'>): StoryObj => ({
  render: (_, { globals: { locale } }) => (
    <div style={{ height: 620 }}>
      <ChartView title={stateName(locale, props.chart)} label={(id) => stateName(locale, id)} {...props} />
    </div>
  ),
});
const SO_FAR = ['turn.priority', 'casting.announce', 'casting.choose', 'casting.targets', 'casting.divide'];

export const Casting = chart({
  chart: 'casting',
  position: 'casting.legality',
  trail: SO_FAR,
  marked: ['casting.pay'],
});
export const Refused = chart({
  chart: 'casting',
  position: 'casting.reverse',
  trail: [...SO_FAR, 'casting.legality'],
  refused: 'casting.legality',
});
export const Turn = chart({ chart: 'turn', position: 'turn.priority', trail: ['turn.untap', 'turn.upkeep'] });
export const Resolution = chart({
  chart: 'resolution',
  position: 'resolution.instruction',
  trail: ['resolution.check'],
});
export const Table = chart({ chart: 'table', position: 'table.nextTurn' });
export const Seat = chart({ chart: 'seat', position: 'seat.out', trail: ['seat.playing'] });
