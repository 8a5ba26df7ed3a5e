import { type Happening, type PlayerId, seatOf } from '@uhrwerk/engine/paper';
import { useState } from 'react';
import { Button } from '../../base/Button.tsx';
import { ChartView } from '../../chart-view/index.ts';
import { msg, stateName, stateText } from '../../text/index.ts';
import { NEXT_TURN } from '../board/Hub.tsx';
import { Chips } from '../form/Chips.tsx';
import formStyles from '../form/form.module.css';
import { seatsInView, useTable } from '../table.ts';
import { Sheet } from './Sheet.tsx';
import styles from './sheets.module.css';

const TEXT = {
  title: msg('The charts of this game', 'Die Diagramme dieses Spiels'),
  paper: msg('On paper', 'Auf Papier'),
  whose: msg('Whose seat', 'Wessen Platz'),
  how: msg(
    'These statecharts run your game. Tap a state to read about it.',
    'Diese Zustandsdiagramme steuern dein Spiel. Tippe auf einen Zustand, um mehr zu lesen.',
  ),
};

/** The table chart is drawn once, with the turn chart's first and last state as the ways into a turn and out of it. */
const asDrawn = (position: string, turnState: string) => (position === 'paper.turn' ? turnState : position);

export function ChartsSheet() {
  const { game, view, state, voice, act } = useTable();
  const { t, name, locale } = voice;
  const [chosen, choose] = useState<PlayerId | null>(null);
  const [selected, select] = useState<string | null>(null);
  const player = chosen ?? state.turn.player;

  const here = (all: readonly Happening[]) => all.filter(({ table }) => table === state.table);
  const moves = (all: readonly Happening[]) => here(all).filter(({ from, position }) => from !== position);
  const lastMove = view.steps.findLast(({ happenings }) => moves(happenings).length > 0);
  const way = moves(lastMove?.happenings ?? game.evening.opening);
  const seatTrail = view.steps
    .flatMap(({ happenings }) => here(happenings).flatMap(({ notes }) => notes))
    .flatMap((note) => (note.kind === 'seat' && note.player === player ? [`seat.${note.from}`] : []));

  const shared = {
    label: (id: string) => (id === 'turn' ? t(TEXT.paper) : stateName(locale, id)),
    selected,
    onSelect: select,
  };
  return (
    <Sheet title={TEXT.title} wide>
      <div className={styles.charts}>
        <ChartView
          {...shared}
          chart="table"
          title={stateName(locale, 'table')}
          position={asDrawn(way.at(-1)?.position ?? '', 'turn.untap')}
          trail={way.map(({ from }) => asDrawn(from, 'turn.cleanup'))}
        />
        <div className={formStyles.stack}>
          <ChartView
            {...shared}
            chart="seat"
            title={stateName(locale, 'seat')}
            position={`seat.${seatOf(state, player).status}`}
            trail={seatTrail.slice(-3)}
          />
          <Chips
            legend={t(TEXT.whose)}
            chosen={player}
            options={seatsInView(view, state).map((each) => [each, name(each)])}
            onChoose={choose}
          />
        </div>
      </div>
      <div className={styles.explanation}>
        <p>{t(stateText(selected ?? '')?.what ?? TEXT.how)}</p>
        {!state.result && <Button onClick={() => act({ do: 'pass' })}>{t(NEXT_TURN)}</Button>}
      </div>
    </Sheet>
  );
}
