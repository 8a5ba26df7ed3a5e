import { Hourglass } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { msg } from '../text/index.ts';
import { countdown, deadlineOf } from './closing.ts';
import { lastTap } from './game.ts';
import styles from './TableScreen.module.css';
import { useTable } from './table.ts';

const LEFT = msg('{left} to closing time', 'Noch {left} bis zum Spielende');
const SOON_MS = 10 * 60_000;

/** Counts down to closing time, and then ends the game. Once that has been undone, it leaves the end to the players. */
export function Countdown() {
  const { game, view, state, voice, show } = useTable();
  const [now, setNow] = useState(Date.now);
  const deadline = deadlineOf(view);
  const isRunning = deadline !== null && !state.result;

  const end = useEffectEvent((at: number) => {
    game.act({ do: 'timeUp' }, 0, new Date(at));
    show(null);
  });
  useEffect(() => {
    if (!isRunning) return;
    const wasOverruled = game.view().canRedo || Date.parse(lastTap(game.view())) >= deadline;
    const isDue = Date.now() < deadline || !wasOverruled;
    const tick = () => {
      setNow(Date.now());
      // A hidden tab may be behind the one that is played in.
      if (isDue && Date.now() >= deadline && !document.hidden) end(deadline);
    };
    tick();
    const ticking = setInterval(tick, 1000);
    return () => clearInterval(ticking);
  }, [game, deadline, isRunning]);

  if (!isRunning) return null;
  const left = countdown(deadline - now);
  return (
    <Button
      tone="quiet"
      className={styles.countdown}
      data-soon={deadline - now < SOON_MS}
      aria-label={voice.t(LEFT, { left })}
      onClick={() => show({ is: 'ending' })}
    >
      <Hourglass /> {left}
    </Button>
  );
}
