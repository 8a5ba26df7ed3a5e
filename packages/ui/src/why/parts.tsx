import { Ban, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { WithMana } from '../base/Mana.tsx';
import styles from './Details.module.css';

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className={styles.section} aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

export function Finding({ title, children }: { title: string; children: ReactNode }) {
  return (
    <li className={styles.finding}>
      <h4>
        <WithMana>{title}</WithMana>
      </h4>
      {children}
    </li>
  );
}

export function Outcome({ isGood, children }: { isGood: boolean; children: ReactNode }) {
  return (
    <p className={styles.outcome} data-good={isGood}>
      {isGood ? <Check /> : <Ban />}
      <span>{children}</span>
    </p>
  );
}
