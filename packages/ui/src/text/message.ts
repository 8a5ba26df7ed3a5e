import { IntlMessageFormat } from 'intl-messageformat';

export const LOCALES = ['en', 'de'] as const;
export type Locale = (typeof LOCALES)[number];

/** One text in ICU syntax, in every language. The type is why no translation can be missing. */
export type Message = Readonly<Record<Locale, string>>;
export type Values = Readonly<Record<string, string | number | boolean | null>>;
export type Translate = (message: Message, values?: Values) => string;

export const msg = (en: string, de: string): Message => ({ en, de });

const ICU_SYNTAX = /[{']/;
const compiled = new WeakMap<Message, Partial<Record<Locale, IntlMessageFormat>>>();

export function translate(locale: Locale, message: Message, values?: Values): string {
  if (!ICU_SYNTAX.test(message[locale])) return message[locale];
  const formats = compiled.get(message) ?? {};
  formats[locale] ??= new IntlMessageFormat(message[locale], locale, undefined, { ignoreTag: true });
  compiled.set(message, formats);
  return String(formats[locale].format(values));
}

const LISTS = { en: new Intl.ListFormat('en-GB'), de: new Intl.ListFormat('de') };

/** "A, B and C". */
export const listOf = (locale: Locale, items: readonly string[]): string => LISTS[locale].format(items);
