import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import styles from './Panel.module.css';

interface Props {
  title: string;
  /** Stands beside the title. */
  tools?: ReactNode;
  /** The tools say enough, and take the whole width. */
  isTitleHidden?: boolean;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, tools, isTitleHidden, className, children }: Props) {
  return (
    <section className={clsx(styles.panel, className)} aria-label={title}>
      <header data-untitled={isTitleHidden}>
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}
