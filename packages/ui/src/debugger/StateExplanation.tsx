import { X } from 'lucide-react';
import { use, useDeferredValue } from 'react';
import { Button } from '../base/Button.tsx';
import { CLOSE } from '../base/Dialog.tsx';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { Rule } from '../base/Rule.tsx';
import { WHY_HERE } from '../casting/steps/StepFrame.tsx';
import { DIAGRAMS } from '../chart/diagrams.generated.ts';
import { BreakpointsContext } from '../developer/context.ts';
import { situationsThrough, wordsOf } from '../gallery/situations.ts';
import { msg, stateName, stateText } from '../text/index.ts';
import styles from './StateExplanation.module.css';
import { useShell } from './shell.ts';

const SEEN_IN = msg('Seen in', 'Zu sehen in');
const BREAK_HERE = msg('Break here', 'Hier anhalten');
const MOST_SITUATIONS = 4;

interface Props {
  state: string;
  onClose: () => void;
}

export default function StateExplanation({ state, onClose }: Props) {
  const { cards, situations, open } = useShell();
  const t = useTranslate();
  const locale = useLocale();
  const breakpoints = use(BreakpointsContext);
  const breakpoint = { on: 'state', value: state } as const;
  const { what, why } = stateText(state) ?? {};
  const rule = Object.values(DIAGRAMS)
    .flatMap(({ boxes }) => boxes)
    .find(({ id }) => id === state)?.rule;
  // The first look plays the whole gallery, so the explanation is painted before that.
  const examples = useDeferredValue(true, false)
    ? situationsThrough(state, situations, cards).slice(0, MOST_SITUATIONS)
    : [];
  return (
    <div className={styles.explanation}>
      <header>
        <h3>
          {stateName(locale, state)} <Rule rule={rule} />
        </h3>
        <Button tone="quiet" aria-label={t(CLOSE)} onClick={onClose}>
          <X />
        </Button>
      </header>
      {breakpoints && (
        <div>
          <Button aria-pressed={breakpoints.has(breakpoint)} onClick={() => breakpoints.toggle(breakpoint)}>
            {t(BREAK_HERE)}
          </Button>
        </div>
      )}
      {what && <p>{t(what)}</p>}
      {why && (
        <p>
          <b>{t(WHY_HERE)}</b> {t(why)}
        </p>
      )}
      {examples.length > 0 && (
        <p>
          <b>{t(SEEN_IN)}</b>
          {examples.map((each) => (
            <button key={each.id} type="button" onClick={() => open(each.scenario)}>
              {wordsOf(locale, each.scenario).title}
            </button>
          ))}
        </p>
      )}
    </div>
  );
}
