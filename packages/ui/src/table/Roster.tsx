import type { Seat } from '@uhrwerk/engine';
import { Heart, Star } from 'lucide-react';
import { memo } from 'react';
import { useScene } from '../base/scene.tsx';
import { msg, SEAT_STATES } from '../text/index.ts';
import styles from './Roster.module.css';
import { isScored, POINTS } from './Scores.tsx';

const TEXT = { roster: msg('Standings', 'Spielstand'), life: msg('life', 'Lebenspunkte') };

const Life = memo(Heart);
const STAR = <Star />;

/** Everybody at the table at a glance. Each opens into the reasons for their state and their points. */
export function Roster() {
  const { game, voice, inspect } = useScene();
  const { t } = voice;
  const { order, seats } = game.state;
  return (
    <ul className={styles.roster} aria-label={t(TEXT.roster)}>
      {order.map((player) => {
        const { name, life, status, points } = seats[player] as Seat;
        return (
          <li key={player}>
            <button type="button" data-status={status} onClick={() => inspect?.(player)}>
              <b>{name}</b>{' '}
              {status === 'playing' ? (
                <>
                  <Life role="img" aria-label={t(TEXT.life)} /> {life}
                </>
              ) : (
                <i>{t(SEAT_STATES[status].name)}</i>
              )}{' '}
              {isScored(game.state) && (
                <span role="img" aria-label={t(POINTS, { n: points })}>
                  {STAR} {points}
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
