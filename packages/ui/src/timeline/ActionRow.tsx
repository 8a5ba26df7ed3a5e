import { GitBranch } from 'lucide-react';
import { useLocale, useTranslate } from '../base/locale.tsx';
import type { Replay } from '../session/replay.ts';
import { type Depth, isStop, stretchTo } from '../session/stops.ts';
import { type Cursor, endOf, type Move } from '../session/timeline.ts';
import { msg, stateName } from '../text/index.ts';
import { actionLabel } from './labels.ts';
import { StepRow } from './StepRow.tsx';
import styles from './Timeline.module.css';

const TEXT = {
  refused: msg('refused', 'abgelehnt'),
  cancelled: msg('cancelled', 'abgebrochen'),
  instead: msg('Instead: {action}', 'Stattdessen: {action}'),
};

/** A loop can have thousands. Going to the outermost shows those beyond. */
const MOST_STEPS = 80;

interface Props {
  replay: Replay;
  moves: readonly Move[];
  cursor: Cursor;
  depth: Depth;
}

/** One action. The one that holds the cursor is open, and shows its steps. */
export function ActionRow({ replay, moves, cursor, depth }: Props) {
  const t = useTranslate();
  const locale = useLocale();
  const { timeline, cards } = replay;
  const last = moves.at(-1) as Move;
  const isCurrent = cursor.move.action === last.action;
  const isOpen = isCurrent && last.depth > 0;
  const stops = isOpen ? moves.flatMap((move) => move.trace.map((_, index) => ({ move, index }))) : [];
  const isCursor = ({ move, index }: Cursor) => move === cursor.move && index === cursor.index;
  const shown = stops.filter((stop) => isCursor(stop) || isStop(timeline.line, stop, depth));
  const first = Math.max(0, shown.findIndex(isCursor) - MOST_STEPS / 2);
  return (
    <li data-ahead={last.action > cursor.move.action || undefined}>
      <button
        type="button"
        className={styles.action}
        data-open={isOpen || undefined}
        aria-current={isCurrent && !isOpen}
        onClick={() => replay.goTo(endOf(last))}
      >
        {actionLabel(locale, cards, moves)}
        {last.refusal && (
          <span data-refused>
            {t(last.refusal.code === 'cancelled' ? TEXT.cancelled : TEXT.refused)}
            {last.refusal.step && `: ${stateName(locale, `casting.${last.refusal.step}`)}`}
          </span>
        )}
      </button>
      {moves
        .flatMap((move) => timeline.alternativesTo(move))
        .map((branch) => (
          <button key={branch.id} type="button" className={styles.branch} onClick={() => replay.follow(branch)}>
            <GitBranch /> {t(TEXT.instead, { action: actionLabel(locale, cards, [branch]) })}
          </button>
        ))}
      {isOpen && (
        <ol>
          {shown.slice(first, first + MOST_STEPS).map((stop) => (
            <li key={`${stop.move.id} ${stop.index}`}>
              <button
                type="button"
                className={styles.step}
                aria-current={isCursor(stop)}
                onClick={() => replay.goTo(stop)}
              >
                <StepRow stretch={stretchTo(timeline.line, stop, depth)} cards={cards} depth={depth} />
              </button>
            </li>
          ))}
        </ol>
      )}
    </li>
  );
}
