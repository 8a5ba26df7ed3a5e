import type { Scope } from '@uhrwerk/engine';
import { useTranslate } from '../base/locale.tsx';
import { msg } from '../text/index.ts';
import styles from './Stack.module.css';

const REORDER = msg('Reorder', 'Umordnen');

/** What leads to the question at which a trigger gets its place, if there is one. */
export type Reordering = (scope: Scope) => (() => void) | null;

export function Reorder({ scope, reordering }: { scope?: Scope; reordering?: Reordering }) {
  const t = useTranslate();
  const go = scope && reordering?.(scope);
  return (
    go && (
      <button type="button" className={styles.reorder} onClick={go}>
        {t(REORDER)}
      </button>
    )
  );
}
