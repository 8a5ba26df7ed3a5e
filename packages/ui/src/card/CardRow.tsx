import type { ObjectId } from '@uhrwerk/engine';
import { Card } from './Card.tsx';
import styles from './CardRow.module.css';

export function CardRow({ label, ids }: { label: string; ids: readonly ObjectId[] }) {
  return (
    <ul className={styles.row} aria-label={label}>
      {ids.map((id) => (
        <li key={id}>
          <Card id={id} />
        </li>
      ))}
    </ul>
  );
}
