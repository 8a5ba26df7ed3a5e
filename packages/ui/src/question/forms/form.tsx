import type { Answer, Question, QuestionKind } from '@uhrwerk/engine';
import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../base/Button.tsx';
import { useTranslate } from '../../base/locale.tsx';
import { msg } from '../../text/index.ts';
import { answering as answerWith } from '../pickers/picker.ts';
import type { Answering } from '../useAnswering.ts';
import styles from './form.module.css';

const TEXT = {
  confirm: msg('Confirm', 'Bestätigen'),
  less: msg('Less: {label}', 'Weniger: {label}'),
  more: msg('More: {label}', 'Mehr: {label}'),
};

export interface FormProps<Kind extends QuestionKind> {
  question: Question<Kind>;
  answering: Answering;
}

export const Row = ({ children }: { children: ReactNode }) => <div className={styles.row}>{children}</div>;
export const Hint = ({ children }: { children: ReactNode }) => <span className={styles.hint}>{children}</span>;

interface AnswerProps {
  answering: Answering;
  value: Answer;
  tone?: 'primary' | 'plain';
  disabled?: boolean;
  children?: ReactNode;
}

/** Gives one answer. Without a label it confirms. */
export function AnswerButton({
  answering,
  value,
  children,
  tone = children ? 'plain' : 'primary',
  disabled,
}: AnswerProps) {
  const t = useTranslate();
  return (
    <Button tone={tone} disabled={disabled} onClick={() => answering.send(answerWith(value))}>
      {children ?? t(TEXT.confirm)}
    </Button>
  );
}

interface StepperProps {
  label: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, min = 0, max, onChange }: StepperProps) {
  const t = useTranslate();
  const set = (wanted: number) => onChange(Math.max(min, Math.min(max, Math.trunc(wanted) || 0)));
  return (
    <span className={styles.stepper}>
      <Button tone="quiet" aria-label={t(TEXT.less, { label })} disabled={value <= min} onClick={() => set(value - 1)}>
        <Minus />
      </Button>
      <input
        inputMode="numeric"
        aria-label={label}
        value={value}
        onChange={({ target }) => set(Number(target.value))}
      />
      <Button tone="quiet" aria-label={t(TEXT.more, { label })} disabled={value >= max} onClick={() => set(value + 1)}>
        <Plus />
      </Button>
    </span>
  );
}
