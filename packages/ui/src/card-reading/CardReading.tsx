import type { Card, CardSource } from '@uhrwerk/engine';
import { type Passage, passagesOf } from '@uhrwerk/oracle';
import { CircleCheck, Gavel } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { keyed } from '../base/keyed.ts';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { WithMana } from '../base/Mana.tsx';
import { Rule } from '../base/Rule.tsx';
import { CardFace } from '../card/CardFace.tsx';
import { cardName, compiledRecord, definedPassages, describeAbility, msg, paraphrase } from '../text/index.ts';
import styles from './CardReading.module.css';

const READING = msg('How the engine reads this card', 'Wie die Engine diese Karte liest');
const TEXT = {
  automated: msg('Automated: the engine enforces all of it.', 'Automatisiert: Die Engine setzt den ganzen Text um.'),
  unautomated: msg(
    'The engine enforces what it has read, and a judge rules on the rest.',
    'Die Engine setzt um, was sie gelesen hat. Über den Rest entscheidet ein Judge.',
  ),
  unread: msg('Not read: this needs a judge', 'Nicht gelesen: Das braucht einen Judge'),
  further: msg('and further', 'und weiter'),
  idle: msg('Changes nothing in a game', 'Ändert im Spiel nichts'),
  noText: msg('No text beyond what its types give it.', 'Kein Text über das hinaus, was ihre Typen ihr geben.'),
};

interface Props {
  card: Card;
  cards: CardSource;
  /** What can be done with the card. */
  actions?: ReactNode;
  /** Stands below the reading. */
  children?: ReactNode;
}

/** Each sentence of a card beside what it became. */
export function CardReading({ card, cards, actions, children }: Props) {
  const t = useTranslate();
  const locale = useLocale();
  const faces = useMemo(() => {
    const record = compiledRecord(card, cards);
    return record ? passagesOf(record) : definedPassages(locale, card);
  }, [card, cards, locale]);
  const isAutomated = card.unread.length === 0;
  return (
    <section className={styles.reading} aria-label={t(READING)}>
      <div className={styles.faces}>
        {keyed(card.faces).map(([key, face]) => (
          <CardFace key={key} face={face} cards={cards} full />
        ))}
      </div>
      <div className={styles.text}>
        <h3>
          {cardName(locale, cards, card.name)} <small>{t(READING)}</small>
        </h3>
        <p className={styles.verdict} data-automated={isAutomated}>
          {isAutomated ? <CircleCheck /> : <Gavel />} {t(isAutomated ? TEXT.automated : TEXT.unautomated)}
        </p>
        {keyed(faces).map(([key, { name, passages }]) => (
          <div key={key}>
            {faces.length > 1 && <h4>{cardName(locale, cards, name)}</h4>}
            {passages.length === 0 && <p>{t(TEXT.noText)}</p>}
            <dl>
              {keyed(passages).map(([key, passage]) => (
                <PassageRow key={key} {...passage} />
              ))}
            </dl>
          </div>
        ))}
        {actions && <div className={styles.actions}>{actions}</div>}
        {children}
      </div>
    </section>
  );
}

function PassageRow({ text, abilities, continues, isUnread }: Passage) {
  const t = useTranslate();
  const locale = useLocale();
  return (
    <div className={styles.passage} data-unread={isUnread} data-continues={continues}>
      <dt>
        <WithMana>{text}</WithMana>
      </dt>
      <dd>
        {abilities.length === 0 && <strong>{t(isUnread ? TEXT.unread : TEXT.idle)}</strong>}
        {keyed(abilities).map(([index, ability]) => {
          const { title, rule } = describeAbility(locale, ability);
          return (
            <div key={index}>
              {continues && index === 0 ? (
                <em>{t(TEXT.further)}</em>
              ) : (
                <strong>
                  {title} <Rule rule={rule} />
                </strong>
              )}
              {keyed(paraphrase(locale, ability)).map(([key, line]) => (
                <p key={key} style={{ marginLeft: `${line.search(/\S/)}ch` }}>
                  <WithMana>{line}</WithMana>
                </p>
              ))}
            </div>
          );
        })}
      </dd>
    </div>
  );
}
