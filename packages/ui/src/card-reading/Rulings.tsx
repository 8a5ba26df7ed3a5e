import { useState } from 'react';
import { Button } from '../base/Button.tsx';
import { keyed } from '../base/keyed.ts';
import { useTranslate } from '../base/locale.tsx';
import { WithMana } from '../base/Mana.tsx';
import { useAsking } from '../pool/useAsking.ts';
import { useLibrary } from '../pool/useLibrary.ts';
import { msg } from '../text/index.ts';
import styles from './CardReading.module.css';

const TEXT = {
  title: msg('Rulings', 'Rulings'),
  noneHere: msg('None are stored here.', 'Hier sind keine gespeichert.'),
  none: msg('Scryfall has none for this card.', 'Scryfall hat zu dieser Karte keine.'),
  ask: msg('Ask Scryfall for rulings', 'Scryfall nach Rulings fragen'),
};

/** Those of Wizards of the Coast. */
export function Rulings({ name }: { name: string }) {
  const t = useTranslate();
  const { library, cards } = useLibrary();
  const { ask, isAsking, problem } = useAsking();
  const [wasAsked, setAsked] = useState(false);
  const rulings = cards.record?.(name)?.rulings ?? [];
  const askScryfall = () => ask(() => library.lookUpRulings(name).then(() => setAsked(true)));
  return (
    <div className={styles.rulings}>
      <h4>{t(TEXT.title)}</h4>
      {rulings.length > 0 ? (
        <ul lang="en">
          {keyed(rulings).map(([key, { date, text }]) => (
            <li key={key}>
              <time>{date}</time> <WithMana>{text}</WithMana>
            </li>
          ))}
        </ul>
      ) : (
        <p role="status">{t(wasAsked ? TEXT.none : TEXT.noneHere)}</p>
      )}
      {rulings.length === 0 && !wasAsked && (
        <Button disabled={isAsking} onClick={() => void askScryfall()}>
          {t(TEXT.ask)}
        </Button>
      )}
      {problem && <p role="alert">{problem}</p>}
    </div>
  );
}
