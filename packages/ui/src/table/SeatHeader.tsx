import { type PlayerId, playerAt, type Seat } from '@uhrwerk/engine';
import { Bot, Heart } from 'lucide-react';
import { inspecting } from '../base/inspecting.ts';
import { Mana } from '../base/Mana.tsx';
import { useScene } from '../base/scene.tsx';
import { msg, SEAT_STATES } from '../text/index.ts';
import styles from './Seat.module.css';

const TEXT = {
  player: msg('{name}, {life} life', '{name}, {life} Lebenspunkte'),
  bot: msg('Bot', 'Bot'),
  active: msg('Turn', 'Am Zug'),
  priority: msg('Priority', 'Priorität'),
  poison: msg('{n} poison', '{n} Gift'),
  pool: msg('Pool', 'Vorrat'),
  buildUp: msg('{status} {n}/3', '{status} {n}/3'),
};

const HEART = <Heart />;

export function SeatHeader({ player, isBot }: { player: PlayerId; isBot: boolean }) {
  const { game, voice, marks, click, inspect } = useScene();
  const { t } = voice;
  const { turn, seats } = game.state;
  const { name, life, poison, status } = seats[player] as Seat;
  const { pool, counters } = playerAt(game, player);
  const mark = marks.get(player);
  const statusName = t(SEAT_STATES[status].name);
  return (
    <>
      <button
        type="button"
        className={styles.player}
        aria-label={t(TEXT.player, { name, life })}
        aria-pressed={mark?.state === 'chosen' || undefined}
        data-mark={mark?.state}
        onClick={() => click(player)}
        {...(inspect && inspecting(() => inspect(player)))}
      >
        {isBot && <Bot aria-label={t(TEXT.bot)} />}
        <strong>{name}</strong>
        {HEART} {life}
      </button>
      {status !== 'playing' && (
        <span className={styles.tag} data-tone={status === 'out' ? 'danger' : 'choice'}>
          {status === 'building' && turn.buildUp > 0
            ? t(TEXT.buildUp, { status: statusName, n: turn.buildUp })
            : statusName}
        </span>
      )}
      {turn.player === player && turn.number > 0 && (
        <span className={styles.tag} data-tone="accent">
          {t(TEXT.active)}
        </span>
      )}
      {game.question?.kind === 'priority' && game.question.player === player && (
        <span className={styles.tag}>{t(TEXT.priority)}</span>
      )}
      {poison > 0 && (
        <span className={styles.tag} data-tone="danger">
          {t(TEXT.poison, { n: poison })}
        </span>
      )}
      {Object.entries(counters).map(([counter, n]) => (
        <span key={counter} className={styles.tag}>
          {n} × {counter}
        </span>
      ))}
      {pool.length > 0 && (
        <span className={styles.pool}>
          {t(TEXT.pool)} <Mana symbols={pool.map(({ type }) => `{${type}}`).join('')} />
        </span>
      )}
    </>
  );
}
