import type { PlayerId } from '@uhrwerk/engine/paper';
import { Minus, Plus } from 'lucide-react';
import { useEffect, useState } from 'react';
import { msg } from '../../text/index.ts';
import { RUNNING_CHANGE_MS } from '../game.ts';
import { signed } from '../narration.ts';
import { useTable } from '../table.ts';
import styles from './Counter.module.css';
import { HoldButton } from './HoldButton.tsx';

const KINDS = {
  life: {
    stride: 5,
    total: msg('Life', 'Lebenspunkte'),
    less: msg('Lose life', 'Lebenspunkte abziehen'),
    more: msg('Gain life', 'Lebenspunkte dazu'),
  },
  poison: {
    stride: 1,
    total: msg('Poison counters', 'Giftmarken'),
    less: msg('Less poison', 'Weniger Gift'),
    more: msg('More poison', 'Mehr Gift'),
  },
};

/** A seat's big number. Its left half takes away and its right half adds. */
export function Counter({ player, kind }: { player: PlayerId; kind: keyof typeof KINDS }) {
  const { game, state, voice, act } = useTable();
  const { stride, total, less, more } = KINDS[kind];
  const value = state.seats[player]?.[kind] ?? 0;
  const [run, setRun] = useState<{ from: number } | null>(null);
  useEffect(() => {
    const timer = run && setTimeout(() => setRun(null), RUNNING_CHANGE_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [run]);

  const change = (by: number) => {
    // A held button outlives the render that it was pressed in.
    const now = game.view().tables[state.table]?.seats[player]?.[kind] ?? 0;
    if (kind === 'poison' && now + by < 0) return;
    if (act({ do: kind, player: voice.name(player), by })) setRun((run) => ({ from: run?.from ?? now }));
  };

  const digits = String(value).replace('-', '−');
  return (
    <div className={styles.counter} data-kind={kind}>
      <HoldButton aria-label={voice.t(less)} stride={stride} onStep={(amount) => change(-amount)}>
        <Minus />
      </HoldButton>
      <HoldButton aria-label={voice.t(more)} stride={stride} onStep={change}>
        <Plus />
      </HoldButton>
      <output aria-label={voice.t(total)} data-digits={Math.min(digits.length, 4)}>
        {digits}
      </output>
      {run && run.from !== value && (
        <span className={styles.change} data-loss={value < run.from === (kind === 'life')}>
          {signed(value - run.from)}
        </span>
      )}
    </div>
  );
}
