import { useTranslate } from '../base/locale.tsx';
import type { Replay } from '../session/replay.ts';
import { type Cursor, endOf, microstepAt } from '../session/timeline.ts';
import { msg } from '../text/index.ts';
import styles from './Timeline.module.css';

const TEXT = {
  position: msg('Position in the game', 'Stelle im Spiel'),
  value: msg('Turn {turn}, input {n} of {all}', 'Zug {turn}, Eingabe {n} von {all}'),
};

/** Jumps to any input of the current branch. */
export function Scrubber({ replay, cursor }: { replay: Replay; cursor: Cursor }) {
  const t = useTranslate();
  const { line, tip } = replay.timeline;
  const value = t(TEXT.value, { turn: microstepAt(cursor).state.turn.number, n: cursor.move.depth, all: tip.depth });
  return (
    <input
      type="range"
      className={styles.scrubber}
      aria-label={t(TEXT.position)}
      aria-valuetext={value}
      title={value}
      max={tip.depth}
      value={cursor.move.depth}
      onChange={({ target }) => replay.goTo(endOf(line[target.valueAsNumber] ?? tip))}
    />
  );
}
