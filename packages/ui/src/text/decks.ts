import type { Deck, Fault, Note, UnknownCard, Violation } from '@uhrwerk/oracle/decks';
import { type Message, msg, type Translate } from './message.ts';

const REMARKS: Record<(Fault | Note)['kind'], Message> = {
  unreadable: msg(
    'Expected a count and a card, such as "4 Shock", but found "{text}".',
    'Erwartet sind eine Anzahl und eine Karte, etwa „4 Schock“, aber da steht „{text}“.',
  ),
  badCount: msg('The count in "{text}" is not a whole number.', 'Die Anzahl in „{text}“ ist keine ganze Zahl.'),
  badQuotes: msg(
    'The columns cannot be told apart. A name with a comma needs a pair of quotes: {text}',
    'Die Spalten lassen sich nicht trennen. Ein Name mit Komma braucht ein Paar Anführungszeichen: {text}',
  ),
  badXml: msg('This is not valid XML. {text}', 'Das ist kein gültiges XML. {text}'),
  otherXml: msg(
    'This XML is neither an MTGO deck nor a Cockatrice deck.',
    'Dieses XML ist weder ein Deck aus MTGO noch eines aus Cockatrice.',
  ),
  tooLarge: msg(
    'The list is past the limit of 20,000 cards, 100,000 lines or 8 MB.',
    'Die Liste überschreitet die Grenze von 20.000 Karten, 100.000 Zeilen oder 8 MB.',
  ),
  notText: msg(
    'This is not text in the UTF-8 encoding. Save it again as UTF-8.',
    'Das ist kein Text in der Kodierung UTF-8. Speichere ihn noch einmal als UTF-8.',
  ),
  title: msg('"{text}" is read as a title.', '„{text}“ wird als Titel gelesen.'),
  blankLineSideboard: msg(
    'After the blank line, the sideboard begins with {text}. If it does not, remove that line.',
    'Nach der Leerzeile beginnt mit {text} das Sideboard. Falls nicht, entferne diese Zeile.',
  ),
  aside: msg('"{text}" is not in the deck or its sideboard.', '„{text}“ gehört weder zum Deck noch zum Sideboard.'),
};

const UNKNOWN = {
  plain: msg('Unknown card "{name}".', 'Unbekannte Karte „{name}“.'),
  near: msg('Unknown card "{name}". Did you mean "{other}"?', 'Unbekannte Karte „{name}“. Meinst du „{other}“?'),
  ambiguous: msg('"{name}" is the name of several cards: {others}.', '„{name}“ heißen mehrere Karten: {others}.'),
};

const VIOLATIONS: Record<Violation['kind'], Message> = {
  tooFew: msg(
    'The deck has {count, plural, one {# card} other {# cards}}, and needs at least {limit}.',
    'Das Deck hat {count, plural, one {# Karte} other {# Karten}} und braucht mindestens {limit}.',
  ),
  copies: msg(
    '{name} is there {count} times, and the limit is {limit}.',
    '{name} ist {count}-mal enthalten, erlaubt ist {limit}-mal.',
  ),
  rarity: msg(
    '{name} is {rarity, select, uncommon {an uncommon} mythic {a mythic rare} other {a rare}} in the printings known here.',
    '{name} ist in den hier bekannten Drucken {rarity, select, uncommon {nicht ganz so häufig} mythic {sagenhaft selten} other {selten}}.',
  ),
};

export interface LineRemark {
  readonly line: number;
  readonly message: string;
}

export const describeNotes = (t: Translate, remarks: readonly (Fault | Note)[]): LineRemark[] =>
  remarks.map(({ kind, line, text }) => ({ line, message: t(REMARKS[kind], { text }) }));

/** The lines that gave no card, in order. */
export const describeLostLines = (t: Translate, { faults, unknown }: Deck): LineRemark[] =>
  [
    ...describeNotes(t, faults),
    ...unknown.map((card) => ({ line: card.line, message: describeUnknown(t, card) })),
  ].sort((a, b) => a.line - b.line);

export function describeUnknown(t: Translate, card: Pick<UnknownCard, 'name' | 'candidates' | 'isAmbiguous'>): string {
  const { name, candidates, isAmbiguous } = card;
  if (isAmbiguous) return t(UNKNOWN.ambiguous, { name, others: candidates.join('; ') });
  const [other] = candidates;
  return other ? t(UNKNOWN.near, { name, other }) : t(UNKNOWN.plain, { name });
}

export const describeViolation = (t: Translate, violation: Violation): string =>
  t(VIOLATIONS[violation.kind], violation);
