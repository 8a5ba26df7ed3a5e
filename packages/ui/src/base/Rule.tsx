import { msg } from '../text/index.ts';
import { useTranslate } from './locale.tsx';
import styles from './Rule.module.css';

const RULE = msg('Rule {rule}', 'Regel {rule}');

/** A rule's number, of the rule book or of Clockwise Magic. */
export function Rule({ rule }: { rule: string | null | undefined }) {
  const t = useTranslate();
  if (!rule) return null;
  return (
    <span className={styles.rule} title={t(RULE, { rule })}>
      {rule}
    </span>
  );
}
