import { useEffect, useRef, useState } from 'react';
import { useTranslate } from '../base/locale.tsx';
import type { Replay } from '../session/replay.ts';
import type { Depth } from '../session/stops.ts';
import type { Cursor, Move, Timeline } from '../session/timeline.ts';
import { msg } from '../text/index.ts';
import { ActionRow } from './ActionRow.tsx';
import styles from './Timeline.module.css';

const TEXT = {
  earlier: msg('Show earlier actions', 'Frühere Aktionen zeigen'),
  later: msg('Show later actions', 'Spätere Aktionen zeigen'),
};

/** How many actions on either side of the cursor have a row at first, and how many more each request adds. */
const REACH = 6;
const MORE = 100;

export function TimelineView({ replay, cursor, depth }: { replay: Replay; cursor: Cursor; depth: Depth }) {
  const t = useTranslate();
  const list = useRef<HTMLOListElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: these decide which row is the current one
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (row) list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 2 });
  }, [cursor, depth]);
  const [wider, widen] = useState({ cursor, reach: REACH });
  const reach = wider.cursor === cursor ? wider.reach : REACH;
  const actions = actionsAround(replay.timeline, cursor.move.action, reach);
  const more = (label: string) => (
    <li>
      <button type="button" className={styles.branch} onClick={() => widen({ cursor, reach: reach + MORE })}>
        {label}
      </button>
    </li>
  );
  return (
    <ol ref={list} className={styles.timeline}>
      {actions[0]?.[0] !== replay.timeline.root && more(t(TEXT.earlier))}
      {actions.map((moves) => (
        <ActionRow key={moves[0]?.action} replay={replay} moves={moves} cursor={cursor} depth={depth} />
      ))}
      {actions.at(-1)?.at(-1) !== replay.timeline.tip && more(t(TEXT.later))}
    </ol>
  );
}

function actionsAround(timeline: Timeline, action: number, reach: number): Move[][] {
  const { line } = timeline;
  let start = action;
  for (let left = reach; left > 0; left--) start = line[start - 1]?.action ?? 0;
  const actions: Move[][] = [];
  for (let later = 0; start < line.length && later <= reach; later += Number(start > action)) {
    const moves = timeline.actionAt(start);
    actions.push(moves);
    start += moves.length;
  }
  return actions;
}
