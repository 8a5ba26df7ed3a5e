import type { CardSource, CardType, Face } from '@uhrwerk/engine';
import { clsx } from 'clsx';
import { Castle, Cog, Compass, Crown, type LucideIcon, PawPrint, ScrollText, Sparkles, Users, Zap } from 'lucide-react';
import { type CSSProperties, memo } from 'react';
import { keyed } from '../base/keyed.ts';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { Glyph, Mana, WithMana } from '../base/Mana.tsx';
import { cardName, keywordName, msg } from '../text/index.ts';
import styles from './CardFace.module.css';
import { cardWith, frameOf, keywordsOf, sizeOf, textOf, typeLine } from './frame.ts';

const NOT_ENFORCED = msg('Not enforced: {text}', 'Nicht automatisiert: {text}');

const EMBLEMS: Record<CardType, LucideIcon> = {
  artifact: Cog,
  battle: Castle,
  creature: PawPrint,
  enchantment: Sparkles,
  instant: Zap,
  kindred: Users,
  land: Compass,
  planeswalker: Crown,
  sorcery: ScrollText,
};

interface Props {
  face: Face;
  cards: CardSource;
  /** With its text, large enough to read. */
  full?: boolean;
}

/** A card without a picture. It takes its width from `--card-width`. A small creature has its size for a type line. */
export const CardFace = memo(function CardFace({ face, cards, full }: Props) {
  const locale = useLocale();
  const frame = frameOf(face);
  const size = sizeOf(face);
  const type = face.types.at(-1) ?? 'artifact';
  const Emblem = EMBLEMS[type];
  const name = cardName(locale, cards, face.name);
  const fit = { '--longest-word': Math.max(...name.split(/[ -]/).map(({ length }) => length)) } as CSSProperties;
  return (
    <span className={clsx(styles.coloured, full ? styles.full : styles.small)} data-frame={frame}>
      <span className={styles.name} style={fit}>
        {name}
      </span>
      <span className={styles.art}>
        {type === 'land' && frame.length === 1 ? <Glyph symbol={frame} /> : <Emblem strokeWidth={1.4} />}
        {face.manaCost && (
          <span className={styles.cost}>
            <Mana symbols={face.manaCost} />
          </span>
        )}
      </span>
      {(full || !size) && (
        <span className={styles.type}>
          {typeLine(locale, full ? face : { ...face, supertypes: [], subtypes: [], types: [type] })}
        </span>
      )}
      {full && <RulesText face={face} cards={cards} />}
      {size && <span className={styles.size}>{size}</span>}
    </span>
  );
});

function RulesText({ face, cards }: Props) {
  const locale = useLocale();
  const t = useTranslate();
  const { lines, unread } = textOf(locale, cards, face);
  const printed = cardWith(cards, face)?.faces.flatMap(keywordsOf) ?? [];
  const gained = keywordsOf(face).filter((keyword) => !printed.includes(keyword));
  const unreadLines = unread.flatMap((text) => text.split('\n'));
  return (
    <span className={styles.text}>
      {keyed(lines.filter((line) => !unreadLines.includes(line))).map(([key, line]) => (
        <span key={key}>
          <WithMana>{line}</WithMana>
        </span>
      ))}
      {gained.length > 0 && <em>{gained.map((keyword) => keywordName(locale, keyword)).join(', ')}</em>}
      {unread.map((text) => (
        <mark key={text}>
          <WithMana>{t(NOT_ENFORCED, { text })}</WithMana>
        </mark>
      ))}
    </span>
  );
}

export const CardBack = () => <span className={styles.back} />;
