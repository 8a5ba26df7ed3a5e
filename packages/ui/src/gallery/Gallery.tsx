import type { CardSource } from '@uhrwerk/engine';
import type { Scenario } from '@uhrwerk/scenario/run';
import { type ReactNode, useState } from 'react';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { WithMana } from '../base/Mana.tsx';
import { msg } from '../text/index.ts';
import styles from './Gallery.module.css';
import { fits } from './search.ts';
import { type Situation, wordsOf } from './situations.ts';
import { SHELVES } from './topics.ts';

const TEXT = {
  search: msg('Search by card, rule or word', 'Suche nach Karte, Regel oder Wort'),
  found: msg(
    '{count, plural, =0 {No situation fits.} one {# situation} other {# situations}}',
    '{count, plural, =0 {Keine Situation passt.} one {# Situation} other {# Situationen}}',
  ),
};

interface Props {
  situations: readonly Situation[];
  cards: CardSource;
  current?: Scenario;
  onOpen: (situation: Situation) => void;
  /** Stands beside the search. */
  children?: ReactNode;
}

export function Gallery({ situations, cards, current, onOpen, children }: Props) {
  const t = useTranslate();
  const locale = useLocale();
  const [typed, setTyped] = useState('');
  const fitting = situations.filter(({ scenario }) => fits(scenario, typed, cards));
  const byTopic = Map.groupBy(fitting, ({ scenario }) => scenario.topic);
  const shelves = SHELVES.filter(({ topics }) => Object.keys(topics).some((topic) => byTopic.has(topic)));
  return (
    <div className={styles.gallery} data-fills>
      <div className={styles.bar}>
        {children}
        <input
          type="search"
          aria-label={t(TEXT.search)}
          placeholder={t(TEXT.search)}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <div className={styles.shelves}>
        <p role="status">{typed && t(TEXT.found, { count: fitting.length })}</p>
        {shelves.map(({ title, topics }) => (
          <section key={title.en} className={styles.shelf}>
            <h3>{t(title)}</h3>
            <ul>
              {Object.entries(topics).flatMap(([topic, name]) =>
                byTopic.get(topic)?.map((situation) => (
                  <li key={situation.id}>
                    <button
                      type="button"
                      aria-current={situation.scenario === current}
                      onClick={() => onOpen(situation)}
                    >
                      <small>{t(name)}</small>
                      <span>
                        <WithMana>{wordsOf(locale, situation.scenario).title ?? situation.id}</WithMana>
                      </span>
                    </button>
                  </li>
                )),
              )}
            </ul>
          </section>
        ))}
      </div>
    </div>
  );
}
