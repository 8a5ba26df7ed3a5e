import type { Scenario } from '@uhrwerk/scenario/run';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { WithMana } from '../base/Mana.tsx';
import styles from './Gallery.module.css';
import { type Situation, wordsOf } from './situations.ts';
import { SHELVES } from './topics.ts';

interface Props {
  situations: readonly Situation[];
  current?: Scenario;
  onOpen: (situation: Situation) => void;
}

export function Gallery({ situations, current, onOpen }: Props) {
  const t = useTranslate();
  const locale = useLocale();
  return SHELVES.map(({ title, topics }) => (
    <section key={title.en} className={styles.shelf}>
      <h3>{t(title)}</h3>
      <ul>
        {Object.entries(topics).flatMap(([topic, name]) =>
          situations
            .filter(({ scenario }) => scenario.topic === topic)
            .map((situation) => (
              <li key={situation.id}>
                <button type="button" aria-current={situation.scenario === current} onClick={() => onOpen(situation)}>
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
  ));
}
