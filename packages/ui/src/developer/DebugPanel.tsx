import { ArrowDownToDot, ArrowUpFromDot, type LucideIcon, RedoDot, StepBack, StepForward } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { Segmented } from '../base/Segmented.tsx';
import { useKeys } from '../base/useKeys.ts';
import type { Moment } from '../session/moment.ts';
import type { Session } from '../session/session.ts';
import { type Message, msg } from '../text/index.ts';
import { Breakpoints } from './Breakpoints.tsx';
import styles from './DebugPanel.module.css';
import { Transition } from './Transition.tsx';

const TEXT = {
  view: msg('View', 'Ansicht'),
  machine: msg('Machine', 'Maschine'),
  steps: msg('Steps', 'Schritte'),
  into: msg('Step into', 'Hineinspringen'),
  over: msg('Step over', 'Überspringen'),
  out: msg('Step out', 'Herausspringen'),
  run: msg('Run to the next breakpoint', 'Zum nächsten Haltepunkt'),
  back: msg('Run back to a breakpoint', 'Zum vorigen Haltepunkt'),
};

interface Props {
  session: Session;
  moment: Moment;
  /** The eight steps, as the judge sees them. */
  steps: ReactNode;
  /** Set while a breakpoint holds the bots back. */
  onResume?: () => void;
}

/** The developer's tools: the transition at the cursor, the breakpoints, and the strides between them. */
export default function DebugPanel({ session, moment: { cursor }, steps, onResume }: Props) {
  const t = useTranslate();
  const [view, setView] = useState<'machine' | 'steps'>('machine');
  const { isAtTip } = session;
  const ahead = (act: () => void) => (isAtTip ? undefined : act);
  // The keys are gdb's.
  const commands: [key: string, name: Message, icon: LucideIcon, act: (() => void) | undefined][] = [
    ['r', TEXT.back, StepBack, cursor.move.depth > 0 ? () => session.run(-1) : undefined],
    ['c', TEXT.run, StepForward, ahead(() => session.run(1)) ?? onResume],
    ['n', TEXT.over, RedoDot, ahead(() => session.stride('over'))],
    ['s', TEXT.into, ArrowDownToDot, ahead(() => session.stride('into'))],
    ['f', TEXT.out, ArrowUpFromDot, ahead(() => session.stride('out'))],
  ];
  useKeys(Object.fromEntries(commands.map(([key, , , act]) => [key, act])));
  return (
    <>
      <div className={styles.bar}>
        {commands.map(([key, name, Icon, act]) => (
          <Button
            key={key}
            tone="quiet"
            aria-label={t(name)}
            aria-keyshortcuts={key}
            title={`${t(name)} (${key})`}
            aria-disabled={!act}
            onClick={act}
          >
            <Icon /> <kbd>{key}</kbd>
          </Button>
        ))}
        <Segmented
          label={t(TEXT.view)}
          value={view}
          options={(['machine', 'steps'] as const).map((each) => [each, t(TEXT[each])])}
          onChange={setView}
        />
      </div>
      {view === 'steps' ? (
        steps
      ) : (
        <div className={styles.machine}>
          <Transition cursor={cursor} />
          <Breakpoints cursor={cursor} />
        </div>
      )}
    </>
  );
}
