import { COMMON_HIGHLANDER, checkDeck, type DeckRules, readDeck, sizeOf } from '@uhrwerk/oracle/decks';
import { describeLostLines, describeNotes, describeViolation } from '@uhrwerk/ui/text';
import { type CardOptions, loadCards, NO_POOL } from '../cards/load.ts';
import { t } from '../english.ts';
import { EXIT, print, printJson } from '../terminal.ts';
import { decklistOf } from './load.ts';
import { remarksOn } from './remarks.ts';

interface CheckOptions extends CardOptions, Partial<DeckRules> {
  readonly online?: boolean;
  readonly json?: boolean;
}

export async function check(file: string, options: CheckOptions): Promise<void> {
  const text = decklistOf(file);
  let { cards, pool } = await loadCards(options);
  const rules = { ...COMMON_HIGHLANDER, ...options };
  let deck = readDeck(text, cards);
  if (options.online) {
    const wanted = [...deck.unknown.map(({ name }) => name), ...checkDeck(deck, cards, rules).unrated];
    cards = await (await import('../cards/online.ts')).withLookedUp(wanted, { cards, pool });
    deck = readDeck(text, cards);
  }
  const { size, violations, unrated, needJudge } = checkDeck(deck, cards, rules);
  const broken = violations.map((violation) => describeViolation(t, violation));
  const { lostLines, notes } = remarksOn(file, deck);
  process.exitCode = broken.length + lostLines.length > 0 ? EXIT.failed : EXIT.passed;

  if (options.json) {
    const lost = describeLostLines(t, deck).map(({ line, message }) => `Line ${line}: ${message}`);
    return printJson({
      title: deck.title,
      main: Object.fromEntries(deck.main),
      sideboard: Object.fromEntries(deck.sideboard),
      unknown: [...new Set(deck.unknown.map(({ name }) => name))],
      problems: [...lost, ...broken],
      notes: describeNotes(t, deck.notes).map(({ line, message }) => `Line ${line}: ${message}`),
      unrated,
      unautomated: needJudge,
    });
  }
  const section = (heading: string, lines: readonly string[]) =>
    lines.length > 0 ? ['', heading, ...lines.map((line) => `  ${line}`)] : [];
  const passes = process.exitCode === EXIT.passed;
  const report = [
    `${deck.title ?? file}: ${size} cards, and ${sizeOf(deck.sideboard)} in the sideboard`,
    ...section('Lines that gave no card:', lostLines),
    ...section('How the list was read:', notes),
    ...section('Against the rules of Common-Highlander:', broken),
    ...section('Of unknown rarity:', unrated),
    ...section('These need a judge for some of their text:', needJudge),
    ...(passes ? ['', `The deck passes the check${unrated.length > 0 ? ', as far as rarities are known' : ''}.`] : []),
    ...(!pool && !options.online && deck.unknown.length + unrated.length > 0 ? ['', NO_POOL] : []),
  ];
  print(report.join('\n'));
}
