import type { Scenario } from '@uhrwerk/scenario/run';
import type { Locale } from '../text/index.ts';

export const wordsOf = (locale: Locale, { title, note, predict, de }: Scenario) => ({
  title,
  note,
  predict,
  ...(locale === 'de' && de),
});
