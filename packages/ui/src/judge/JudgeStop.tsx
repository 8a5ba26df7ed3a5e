import { Gavel } from 'lucide-react';
import { use } from 'react';
import { Button } from '../base/Button.tsx';
import { WithMana } from '../base/Mana.tsx';
import { useScene } from '../base/scene.tsx';
import { ShellContext } from '../debugger/shell.ts';
import type { Doubt } from '../session/unread.ts';
import { type Message, msg } from '../text/index.ts';
import styles from './Judge.module.css';

const TEXT = {
  provisional: msg('Provisional', 'Vorläufig'),
  change: msg('Apply by hand', 'Von Hand umsetzen'),
  ruled: msg('Dealt with', 'Erledigt'),
};

const MOMENTS: Record<Doubt['moment'], Message> = {
  cast: msg('{card} is cast. Not read:', '{card} wird gewirkt. Nicht gelesen:'),
  resolved: msg('{card} has resolved. Not read:', '{card} wurde verrechnet. Nicht gelesen:'),
  entered: msg('{card} has entered. Not read:', '{card} ist ins Spiel gekommen. Nicht gelesen:'),
  left: msg('{card} has left the battlefield. Not read:', '{card} hat das Spiel verlassen. Nicht gelesen:'),
  present: msg('{card} may matter here. Not read:', '{card} kann hier zählen. Nicht gelesen:'),
};

interface Props {
  doubts: readonly Doubt[];
  /** Absent where no input can be made. */
  onRuled?: (() => void) | undefined;
}

/** The unread text that the game has stopped for. */
export default function JudgeStop({ doubts, onRuled }: Props) {
  const { t, cardName } = useScene().voice;
  const shell = use(ShellContext);
  return (
    <section className={styles.stop} aria-label={t(TEXT.provisional)}>
      <div className={styles.actions}>
        <strong>{t(TEXT.provisional)}</strong>
        {onRuled && (
          <>
            <Button onClick={() => shell?.show('judge')}>
              <Gavel /> {t(TEXT.change)}
            </Button>
            <Button tone="primary" onClick={onRuled}>
              {t(TEXT.ruled)}
            </Button>
          </>
        )}
      </div>
      <ul aria-live="polite">
        {doubts.map(({ card, text, moment }) => (
          <li key={card}>
            {t(MOMENTS[moment], { card: cardName(card) })}{' '}
            <q lang="en">
              <WithMana>{text.join(' ')}</WithMana>
            </q>
          </li>
        ))}
      </ul>
    </section>
  );
}
