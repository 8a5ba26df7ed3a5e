import type { CardSource } from '@uhrwerk/engine';
import { type Deck, type DeckCheck, sizeOf } from '@uhrwerk/oracle/decks';
import { CircleCheck, CircleX, Gavel, Info, type LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { keyed } from '../base/keyed.ts';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { cardName, describeLostLines, describeNotes, describeViolation, msg } from '../text/index.ts';
import styles from './DeckReport.module.css';

const TEXT = {
  size: msg(
    '{size, plural, one {# card} other {# cards}}{side, plural, =0 {} other {, and # in the sideboard}}',
    '{size, plural, one {# Karte} other {# Karten}}{side, plural, =0 {} other { und # im Sideboard}}',
  ),
  line: msg('Line {line}', 'Zeile {line}'),
  lost: msg(
    '{count, plural, one {One line} other {# lines}} gave no card',
    '{count, plural, one {Eine Zeile ergab} other {# Zeilen ergaben}} keine Karte',
  ),
  notes: msg('How the list was read', 'Wie die Liste gelesen wurde'),
  fails: msg('Not a Common-Highlander deck', 'Kein Common-Highlander-Deck'),
  passes: msg('A Common-Highlander deck', 'Ein Common-Highlander-Deck'),
  mayPass: msg(
    'A Common-Highlander deck, as far as its cards are known',
    'Ein Common-Highlander-Deck, soweit seine Karten bekannt sind',
  ),
  unrated: msg(
    'The rarity of {count, plural, one {one card} other {# cards}} is not known here',
    'Die Seltenheit von {count, plural, one {einer Karte} other {# Karten}} ist hier nicht bekannt',
  ),
  judge: msg(
    '{count, plural, one {One card needs} other {# cards need}} a judge for some of the text',
    '{count, plural, one {Eine Karte braucht} other {# Karten brauchen}} für einen Teil des Texts einen Judge',
  ),
  automated: msg('The engine enforces every card that it has found', 'Die Engine setzt jede gefundene Karte ganz um'),
  more: msg('Show {count} more', '{count} weitere zeigen'),
};

interface Props {
  deck: Deck;
  check: DeckCheck;
  cards: CardSource;
  onLine: (line: number) => void;
  onCard: (name: string) => void;
}

/** What a list has, which of its lines gave nothing, the Common-Highlander check, and the cards that need a judge. */
export function DeckReport({ deck, check: { size, violations, unrated, needJudge }, cards, onLine, onCard }: Props) {
  const t = useTranslate();
  const locale = useLocale();
  const lost = describeLostLines(t, deck);
  const notes = describeNotes(t, deck.notes);
  const atLine = ({ line, message }: (typeof lost)[number]) => (
    <>
      <button type="button" onClick={() => onLine(line)}>
        {t(TEXT.line, { line })}
      </button>
      : {message}
    </>
  );
  const card = (name: string) => (
    <button type="button" onClick={() => onCard(name)}>
      {cardName(locale, cards, name)}
    </button>
  );
  const verdict = violations.length > 0 ? TEXT.fails : unrated.length + lost.length > 0 ? TEXT.mayPass : TEXT.passes;
  return (
    <div className={styles.report}>
      <h3>{t(TEXT.size, { size, side: sizeOf(deck.sideboard) })}</h3>
      {lost.length > 0 && (
        <Finding tone="bad" title={t(TEXT.lost, { count: lost.length })} items={lost} show={atLine} />
      )}
      {notes.length > 0 && <Finding tone="note" title={t(TEXT.notes)} items={notes} show={atLine} />}
      <Finding
        tone={violations.length > 0 ? 'bad' : 'good'}
        title={t(verdict)}
        items={violations}
        show={(each) =>
          describeViolation(t, 'name' in each ? { ...each, name: cardName(locale, cards, each.name) } : each)
        }
      />
      {unrated.length > 0 && (
        <Finding tone="note" title={t(TEXT.unrated, { count: unrated.length })} items={unrated} show={card} isInline />
      )}
      {deck.main.size > 0 && (
        <Finding
          tone={needJudge.length > 0 ? 'judge' : 'good'}
          title={t(needJudge.length > 0 ? TEXT.judge : TEXT.automated, { count: needJudge.length })}
          items={needJudge}
          show={card}
          isInline
        />
      )}
    </div>
  );
}

const ICONS = { good: CircleCheck, bad: CircleX, note: Info, judge: Gavel } satisfies Record<string, LucideIcon>;
const [FIRST_LINES, FIRST_NAMES, MORE] = [5, 20, 200];

interface FindingProps<Item> {
  tone: keyof typeof ICONS;
  title: string;
  items: readonly Item[];
  show: (item: Item) => ReactNode;
  isInline?: boolean;
}

function Finding<Item>({ tone, title, items, show, isInline = false }: FindingProps<Item>) {
  const t = useTranslate();
  const [limit, setLimit] = useState(isInline ? FIRST_NAMES : FIRST_LINES);
  const Icon = ICONS[tone];
  return (
    <div className={styles.finding} data-tone={tone}>
      <h4>
        <Icon /> {title}
      </h4>
      {items.length > 0 && (
        <ul data-inline={isInline}>
          {keyed(items.slice(0, limit)).map(([key, item]) => (
            <li key={key}>{show(item)}</li>
          ))}
        </ul>
      )}
      {items.length > limit && (
        <Button tone="quiet" onClick={() => setLimit(limit + MORE)}>
          {t(TEXT.more, { count: Math.min(MORE, items.length - limit) })}
        </Button>
      )}
    </div>
  );
}
