import { type EntityId, type Game, type Intervention, isPlayer, type JudgeDuration } from '@uhrwerk/engine';
import { JUDGE_WORDS } from '@uhrwerk/engine/cards';
import { type ReactNode, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import builder from '../builder/Builder.module.css';
import { SelectField } from '../builder/fields.tsx';
import { ALLOWED, DURATIONS, FORBIDDEN } from '../text/edits.ts';
import { type Message, msg, type Voice } from '../text/index.ts';
import styles from './Judge.module.css';

export interface Editing {
  readonly game: Game;
  readonly voice: Voice;
  readonly id: EntityId;
  readonly edit: (input: Intervention) => void;
}

const TEXT = {
  duration: msg('How long', 'Wie lange'),
  verdicts: msg('Allow or forbid', 'Erlauben oder verbieten'),
};

export const Row = ({ children }: { children: ReactNode }) => <div className={builder.row}>{children}</div>;
export const Fields = ({ children }: { children: ReactNode }) => <div className={builder.fields}>{children}</div>;

/** One is open at a time. */
export function Section({ title, open, children }: { title: Message; open?: boolean; children: ReactNode }) {
  const t = useTranslate();
  return (
    <details name="judge" open={open}>
      <summary>{t(title)}</summary>
      <div className={styles.section}>{children}</div>
    </details>
  );
}

/** A duration, and the field that sets it. */
export function useDuration() {
  const t = useTranslate();
  const [until, setUntil] = useState<JudgeDuration>('endOfTurn');
  const field = (
    <SelectField
      label={t(TEXT.duration)}
      value={until}
      options={JUDGE_WORDS.durations.map((each) => [each, t(DURATIONS[each])])}
      onChange={(chosen) => setUntil(chosen as JudgeDuration)}
    />
  );
  return [until, field] as const;
}

export function Verdicts({ voice: { t }, id: subject, edit }: Editing) {
  const [until, duration] = useDuration();
  const kind = isPlayer(subject) ? 'player' : 'object';
  return (
    <Section title={TEXT.verdicts}>
      <Fields>{duration}</Fields>
      <Row>
        {JUDGE_WORDS.allow[kind].map((action) => (
          <Button key={action} onClick={() => edit({ type: 'allow', subject, action, until })}>
            {t(ALLOWED[action])}
          </Button>
        ))}
        {JUDGE_WORDS.forbid[kind].map((action) => (
          <Button key={action} onClick={() => edit({ type: 'forbid', subject, action, until })}>
            {t(FORBIDDEN[action])}
          </Button>
        ))}
      </Row>
    </Section>
  );
}
