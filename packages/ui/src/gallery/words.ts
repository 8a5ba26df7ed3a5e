import type { Scenario } from '@uhrwerk/scenario/run';
import type { Locale } from '../text/index.ts';

export const wordsOf = (locale: Locale, { title, note, de }: Scenario) =>
  locale === 'de' ? { title, note, ...de } : { title, note };
