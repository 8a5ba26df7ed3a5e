import type { Failure, Scenario } from '@uhrwerk/scenario/run';
import { lazy, Suspense, useContext } from 'react';
import { useLocale } from '../base/locale.tsx';
import { WithMana } from '../base/Mana.tsx';
import { Rule } from '../base/Rule.tsx';
import { wordsOf } from '../gallery/words.ts';
import styles from './Brief.module.css';
import { ShellContext } from './shell.ts';

const FailureNote = lazy(() => import('../export/FailureNote.tsx'));
const Predicting = lazy(() => import('../learn/Predicting.tsx'));

/** What a situation is about. Where it asks for a prediction, the note is the answer and so comes later. */
export function Brief({ scenario, failure }: { scenario: Scenario; failure: Failure | null }) {
  const shell = useContext(ShellContext);
  const { note, predict } = wordsOf(useLocale(), scenario);
  const about = note && (
    <p className={styles.brief}>
      <WithMana>{note}</WithMana>{' '}
      {scenario.rules?.map((rule) => (
        <Rule key={rule} rule={rule} />
      ))}
    </p>
  );
  const asks = predict && shell && !shell.isFirstVisit && !scenario.timeline?.at && !failure;
  return (
    <Suspense>
      {asks ? <Predicting prediction={predict}>{about}</Predicting> : about}
      {failure && shell && <FailureNote failure={failure} />}
    </Suspense>
  );
}
