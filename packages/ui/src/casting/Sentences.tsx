import type { Note } from '@uhrwerk/engine';
import { keyed } from '../base/keyed.ts';
import { WithMana } from '../base/Mana.tsx';
import { describeNote, isWorthTelling, type Voice } from '../text/index.ts';
import styles from './steps/StepFrame.module.css';

export const told = (voice: Voice, notes: readonly Note[]): string[] =>
  notes.filter(isWorthTelling).map((note) => describeNote(voice, note));

export function Sentences({ children }: { children: readonly string[] }) {
  if (children.length === 0) return null;
  return (
    <ul className={styles.sentences}>
      {keyed(children).map(([key, sentence]) => (
        <li key={key}>
          <WithMana>{sentence}</WithMana>
        </li>
      ))}
    </ul>
  );
}
