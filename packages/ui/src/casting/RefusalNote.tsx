import type { Refusal } from '@uhrwerk/engine';
import { Ban } from 'lucide-react';
import type { ReactNode } from 'react';
import { Rule } from '../base/Rule.tsx';
import { describeRefusal, type Voice } from '../text/index.ts';
import styles from './RefusalNote.module.css';

interface Props {
  refusal: Refusal;
  voice: Voice;
  heading?: string;
  children?: ReactNode;
}

export function RefusalNote({ refusal, voice, heading, children }: Props) {
  return (
    <p className={styles.note}>
      <Ban />
      <span>
        {heading && <b>{heading} </b>}
        {describeRefusal(voice, refusal)} <Rule rule={refusal.rule} /> {children}
      </span>
    </p>
  );
}
