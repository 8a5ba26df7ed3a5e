import { useEffect, useState } from 'react';
import { LOCALES } from '../text/index.ts';

export const DEPTHS = ['judge', 'developer'] as const;
const browserLanguage = () => navigator.language.slice(0, 2);

export type Preferences = ReturnType<typeof usePreferences>;

export function usePreferences() {
  const [locale, setLocale] = usePreference('locale', LOCALES, browserLanguage);
  const [depth, setDepth] = usePreference('depth', DEPTHS);
  useEffect(() => document.documentElement.setAttribute('lang', locale), [locale]);
  return { locale, setLocale, depth, setDepth };
}

/** A choice that this browser remembers. The exported page is made with the first option. */
export function usePreference<Value extends string>(
  key: string,
  options: readonly [Value, ...Value[]],
  guess?: () => string,
) {
  const [value, setValue] = useState<Value>(options[0]);
  const item = `uhrwerk.${key}`;
  useEffect(() => {
    const wanted = stored('localStorage', (storage) => storage.getItem(item)) ?? guess?.();
    setValue(options.find((option) => option === wanted) ?? options[0]);
  }, [item, options, guess]);
  const choose = (chosen: Value) => {
    setValue(chosen);
    stored('localStorage', (storage) => storage.setItem(item, chosen));
  };
  return [value, choose] as const;
}

/** Where storage is blocked, a preference lasts as long as the page. */
export function stored<Result>(
  area: 'localStorage' | 'sessionStorage',
  use: (storage: Storage) => Result,
): Result | null {
  try {
    return use(window[area]);
  } catch {
    return null;
  }
}
