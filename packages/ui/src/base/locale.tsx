import { createContext, type ReactNode, useContext } from 'react';
import { LOCALES, type Locale, type Translate, translate } from '../text/index.ts';

const LocaleContext = createContext<Locale>('en');

const TRANSLATORS = Object.fromEntries(
  LOCALES.map((locale): [Locale, Translate] => [locale, (message, values) => translate(locale, message, values)]),
) as Record<Locale, Translate>;

export function LocaleProvider({ locale, children }: { locale: Locale; children: ReactNode }) {
  return <LocaleContext value={locale}>{children}</LocaleContext>;
}

export const useLocale = (): Locale => useContext(LocaleContext);
export const useTranslate = (): Translate => TRANSLATORS[useLocale()];
