import { attackablePlayers } from '@uhrwerk/engine/paper';
import { ArrowLeftRight, Swords } from 'lucide-react';
import { useState } from 'react';
import { keyed } from '../../base/keyed.ts';
import { DIRECTIONS, describeTurn, msg, stateText } from '../../text/index.ts';
import { announcements } from '../narration.ts';
import { useTable } from '../table.ts';
import { Dial } from './Dial.tsx';
import styles from './Hub.module.css';
import { type Edge, TURN } from './layout.ts';

export const NEXT_TURN = msg('Next turn', 'Nächster Zug');

const TEXT = {
  reverse: msg('Reverse', 'Umkehren'),
  arrow: msg('Attacks go {direction}', 'Angegriffen wird nach {direction}'),
  news: msg('Announcements', 'Ansagen'),
  attacks: msg('may attack {player}', 'darf {player} angreifen'),
  cards: msg('What to do with the cards', 'Was mit den Karten geschieht'),
};

interface Props {
  /** Where the active player sits. */
  facing: Edge;
  /** Of their seat, unless they have left it. */
  bearing: number | null;
}

/** The middle of the table. */
export function Hub({ facing, bearing }: Props) {
  const { view, state, voice, act, show } = useTable();
  const { t, name } = voice;
  const { turn, direction, builder, order } = state;
  const angle = useShortestTurn(TURN[facing]);
  const hand = useShortestTurn(bearing ?? 0);
  const [target] = attackablePlayers(state, turn.player);
  const deserted = order.length === 0 && stateText('table.deserted');
  if (deserted) return <p className={styles.deserted}>{t(deserted.what)}</p>;

  return (
    <div className={styles.frame}>
      <div className={styles.hub}>
        <section className={styles.news} aria-label={t(TEXT.news)} aria-live="polite">
          {keyed(announcements(voice, view, state.table)).map(([key, text]) => (
            <p key={key}>{text}</p>
          ))}
          <h2>
            {describeTurn(voice, turn)}{' '}
            {target !== undefined && (
              <small>
                <Swords /> {t(TEXT.attacks, { player: name(target) })}
              </small>
            )}
          </h2>
        </section>
        <div className={styles.face}>
          {direction && (
            <Dial
              direction={direction}
              hand={bearing === null ? null : hand}
              label={t(TEXT.arrow, { direction: t(DIRECTIONS[direction]) })}
            />
          )}
          <button type="button" style={{ rotate: `${angle}deg` }} onClick={() => act({ do: 'pass' })}>
            {t(NEXT_TURN)}
          </button>
        </div>
        <div className={styles.tools}>
          {builder ? (
            <button type="button" onClick={() => show({ is: 'reEntry', player: builder.player })}>
              {t(TEXT.cards)}
            </button>
          ) : (
            state.format.reversal === 'on-creature' && (
              <button type="button" onClick={() => act({ do: 'reverse' })}>
                <ArrowLeftRight /> {t(TEXT.reverse)}
              </button>
            )
          )}
        </div>
      </div>
    </div>
  );
}

/** The same angle, reached without spinning the long way round. */
function useShortestTurn(wanted: number): number {
  const [angle, setAngle] = useState(wanted);
  const nearest = wanted + 360 * Math.round((angle - wanted) / 360);
  if (nearest !== angle) setAngle(nearest);
  return nearest;
}
