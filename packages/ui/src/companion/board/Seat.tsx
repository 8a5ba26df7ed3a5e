import {
  attackablePlayers,
  isInGame,
  isPlayedForPoints,
  limitCrossed,
  type PlayerId,
  seatOf,
} from '@uhrwerk/engine/paper';
import { Biohazard, Crown, Ellipsis, Gift, Skull, Star, Swords } from 'lucide-react';
import { useEffect, useState } from 'react';
import { type Message, msg, SEAT_STATES } from '../../text/index.ts';
import { useTable } from '../table.ts';
import { Counter } from './Counter.tsx';
import styles from './Seat.module.css';

const TEXT = {
  options: msg('{player}: more', '{player}: mehr'),
  attacks: msg('May attack {player}', 'Darf {player} angreifen'),
  poison: msg('Poison: {n}', 'Gift: {n}'),
  points: msg('Victory points: {n}', 'Siegpunkte: {n}'),
  addPoint: msg('Add a victory point to {n}', 'Ein Siegpunkt mehr als {n}'),
  unbeaten: msg('Unbeaten', 'Ungeschlagen'),
  isOut: msg('Out?', 'Raus?'),
  buildUp: msg('Build-up {n}/3', 'Aufbau {n}/3'),
  untaps: msg('{n, plural, one {Extra untap} other {# extra untaps}}', '{n, plural, one {} other {#× }}Enttappen'),
  turns: msg('{n, plural, one {Extra turn} other {# extra turns}}', '{n, plural, one {Extrazug} other {# Extrazüge}}'),
  sitsOutNext: msg('sits out once', 'setzt einmal aus'),
  entersNext: msg('for the turn to come', 'bis der Zug kommt'),
};

/** Left alone for so long, the big number goes back to life. */
const POISON_MS = 5000;
/** A longer name may take two lines. */
const LONG_NAME = 14;

export function Seat({ player }: { player: PlayerId }) {
  const { state, voice, show } = useTable();
  const { name, poison } = seatOf(state, player);
  const isIn = isInGame(state, player);
  const isActive = state.turn.player === player;
  const [counting, setCounting] = useState<'life' | 'poison'>('life');
  // biome-ignore lint/correctness/useExhaustiveDependencies: each change of the poison starts the wait anew.
  useEffect(() => {
    const timer = counting === 'poison' ? setTimeout(() => setCounting('life'), POISON_MS) : undefined;
    return () => clearTimeout(timer);
  }, [counting, poison]);

  return (
    <section
      className={styles.seat}
      aria-label={name}
      aria-current={isActive}
      data-in={isIn}
      data-counting={counting}
      data-attacked={attackablePlayers(state, state.turn.player).includes(player)}
      style={{ '--letters': Math.max(name.length, 4) } as object}
    >
      {isIn ? <Counter key={counting} player={player} kind={counting} /> : <Absence player={player} />}
      <header className={styles.row}>
        <button
          type="button"
          className={styles.name}
          data-long={name.length > LONG_NAME}
          aria-label={voice.t(TEXT.options, { player: name })}
          onClick={() => show({ is: 'player', player })}
        >
          <span>{name}</span>
          <Ellipsis />
        </button>
        <Owed player={player} />
      </header>
      <footer className={styles.row}>
        {isIn && (
          <button
            type="button"
            className={styles.poison}
            aria-label={voice.t(TEXT.poison, { n: poison })}
            aria-pressed={counting === 'poison'}
            data-some={poison > 0}
            onClick={() => setCounting(counting === 'life' ? 'poison' : 'life')}
          >
            <Biohazard />
            {poison > 0 && poison}
          </button>
        )}
        <Score player={player} />
        {isIn && <Prospects player={player} />}
      </footer>
    </section>
  );
}

function Absence({ player }: { player: PlayerId }) {
  const { state, voice } = useTable();
  const { status } = seatOf(state, player);
  const next = status === 'out' ? TEXT.sitsOutNext : TEXT.entersNext;
  return (
    <p className={styles.absence}>
      <strong>{voice.t(SEAT_STATES[status].name)}</strong> {state.format.name === 'endless' && voice.t(next)}
    </p>
  );
}

function Score({ player }: { player: PlayerId }) {
  const { state, voice, act } = useTable();
  const { name, points, beaten } = seatOf(state, player);
  const { variant } = state.format;
  if (variant === 'true-highlander' && !beaten) {
    return (
      <span className={styles.score} role="img" aria-label={voice.t(TEXT.unbeaten)}>
        <Crown />
      </span>
    );
  }
  if (variant === 'mutual-destruction') {
    return (
      <button
        type="button"
        className={styles.score}
        aria-label={voice.t(TEXT.addPoint, { n: points })}
        onClick={() => act({ do: 'point', player: name })}
      >
        <Star /> {points}
      </button>
    );
  }
  if (!isPlayedForPoints(state.format)) return null;
  return (
    <span className={styles.score} role="img" aria-label={voice.t(TEXT.points, { n: points })}>
      <Star /> {points}
    </span>
  );
}

/** What is about to happen to a player who is in, and whom they may attack. */
function Prospects({ player }: { player: PlayerId }) {
  const { state, voice, show } = useTable();
  const { t, name } = voice;
  if (limitCrossed(seatOf(state, player))) {
    return (
      <button type="button" className={styles.isOut} onClick={() => show({ is: 'elimination', players: [player] })}>
        <Skull /> {t(TEXT.isOut)}
      </button>
    );
  }
  if (state.builder?.player === player)
    return <p className={styles.prospect}>{t(TEXT.buildUp, { n: state.builder.turns })}</p>;
  const [target] = attackablePlayers(state, player);
  if (target === undefined) return null;
  return (
    <p className={styles.prospect} role="img" aria-label={t(TEXT.attacks, { player: name(target) })}>
      <Swords /> <span>{name(target)}</span>
    </p>
  );
}

function Owed({ player }: { player: PlayerId }) {
  const { state, voice } = useTable();
  const { rewards, extraTurns, format } = state;
  const count = (owed: readonly { player: PlayerId }[]) => owed.filter((each) => each.player === player).length;
  const untaps = format.reward === 'extra-untap' ? count(rewards) : 0;
  const owed: [Message, number][] = [
    [TEXT.untaps, untaps],
    [TEXT.turns, count(rewards) + count(extraTurns) - untaps],
  ];
  const text = owed.flatMap(([message, n]) => (n > 0 ? voice.t(message, { n }) : [])).join(', ');
  return (
    text && (
      <p className={styles.owed} role="img" aria-label={text}>
        <Gift /> <span>{text}</span>
      </p>
    )
  );
}
