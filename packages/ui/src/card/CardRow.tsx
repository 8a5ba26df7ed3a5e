import type { ObjectId } from '@uhrwerk/engine';
import { Card } from './Card.tsx';
import styles from './CardRow.module.css';

export function CardRow({ label, ids, asChips }: { label: string; ids: readonly ObjectId[]; asChips?: boolean }) {
  return (
    <ul className={asChips ? styles.chips : styles.row} aria-label={label}>
      {ids.map((id) => (
        <li key={id}>
          <Card id={id} asChip={asChips} />
        </li>
      ))}
    </ul>
  );
}
