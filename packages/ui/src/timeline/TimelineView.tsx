import { useEffect, useRef } from 'react';
import type { Replay } from '../session/replay.ts';
import type { Depth } from '../session/stops.ts';
import type { Cursor } from '../session/timeline.ts';
import { ActionRow } from './ActionRow.tsx';
import styles from './Timeline.module.css';

/** How many moves on either side of the cursor have a row. Going to the outermost shows those beyond. */
const REACH = 120;

export function TimelineView({ replay, cursor, depth }: { replay: Replay; cursor: Cursor; depth: Depth }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current="true"]');
    if (row) list.current?.scrollTo({ top: row.offsetTop - list.current.clientHeight / 2 });
  });
  const near = replay.timeline.line.slice(Math.max(0, cursor.move.depth - REACH), cursor.move.depth + REACH);
  return (
    <ol ref={list} className={styles.timeline}>
      {[...new Set(near.map(({ action }) => action))].map((action) => (
        <ActionRow
          key={action}
          replay={replay}
          moves={replay.timeline.actionAt(action)}
          cursor={cursor}
          depth={depth}
        />
      ))}
    </ol>
  );
}
