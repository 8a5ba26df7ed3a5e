import { useState } from 'react';
import { keyed } from '../base/keyed.ts';
import { useTranslate } from '../base/locale.tsx';
import type { Microstep } from '../session/timeline.ts';
import { msg } from '../text/index.ts';
import styles from './Inspector.module.css';

const TEXT = {
  transition: msg('Transition', 'Übergang'),
  input: msg('Event', 'Ereignis'),
  guards: msg('Guards', 'Guards'),
  action: msg('Action', 'Aktion'),
};

/** One microstep as the machine took it. */
export function Inspector({ microstep }: { microstep: Microstep }) {
  const t = useTranslate();
  const { from, position, input, guards, task, notes, question, refusal, state } = microstep;
  return (
    <div className={styles.inspector}>
      <dl>
        <dt>{t(TEXT.transition)}</dt>
        <dd>
          {from} → {position}
        </dd>
        <dt>{t(TEXT.input)}</dt>
        <dd>{input ? JSON.stringify(input) : 'always'}</dd>
        <dt>{t(TEXT.guards)}</dt>
        <dd>
          {keyed(guards).map(([key, { name, passed }]) => (
            <span key={key} data-passed={passed}>
              {passed ? '✓' : '✗'} {name}{' '}
            </span>
          ))}
        </dd>
        <dt>{t(TEXT.action)}</dt>
        <dd>{task}</dd>
      </dl>
      <Members of={{ notes, question, refusal, state }} />
    </div>
  );
}

function Members({ of }: { of: object }) {
  return Object.entries(of).map(([name, value]) =>
    value !== null && typeof value === 'object' ? (
      <Branch key={name} name={name} value={value} />
    ) : (
      <p key={name}>
        {name}: {JSON.stringify(value)}
      </p>
    ),
  );
}

/** Renders its members only while it is open, because a state is large. */
function Branch({ name, value }: { name: string; value: object }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {name} {Array.isArray(value) && `[${value.length}]`}
      </summary>
      {isOpen && <Members of={value} />}
    </details>
  );
}
