import { german } from './de.ts';
import { english } from './en.ts';

const TEXTS = { en: english, de: german };

/** What a starter card does, in our own words: a line for each ability or mode. Empty for any other English name. */
export function starterCardText(name: string, locale: keyof typeof TEXTS): readonly string[] {
  const texts = TEXTS[locale];
  return (Object.hasOwn(texts, name) && texts[name]) || [];
}
