import type { Failure, Scenario } from '@uhrwerk/scenario/run';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { WithMana } from '../base/Mana.tsx';
import { Rule } from '../base/Rule.tsx';
import { wordsOf } from '../gallery/situations.ts';
import { msg } from '../text/index.ts';
import styles from './Brief.module.css';

const FAILED = msg('The script stops early: {message}', 'Das Skript endet vorzeitig: {message}');

/** What a situation is about. */
export function Brief({ scenario, failure }: { scenario: Scenario; failure: Failure | null }) {
  const t = useTranslate();
  const { note } = wordsOf(useLocale(), scenario);
  if (!note && !failure) return null;
  return (
    <p className={styles.brief}>
      <WithMana>{note ?? ''}</WithMana>{' '}
      {scenario.rules?.map((rule) => (
        <Rule key={rule} rule={rule} />
      ))}
      {failure && <strong role="alert">{t(FAILED, { message: failure.message })}</strong>}
    </p>
  );
}
