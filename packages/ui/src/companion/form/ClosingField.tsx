import { useId } from 'react';
import { Button } from '../../base/Button.tsx';
import { useTranslate } from '../../base/locale.tsx';
import { msg } from '../../text/index.ts';
import { countdown, nextOccurrence } from '../closing.ts';
import styles from './form.module.css';

const CLOSING_TIME = msg('Closing time', 'Spielende');

const TEXT = {
  clear: msg('No closing time', 'Kein festes Ende'),
  open: msg('Without one, the game ends when all agree.', 'Ohne Uhrzeit endet das Spiel, wenn alle sich einig sind.'),
  until: msg('That is in {left}. The game then ends at once.', 'Das ist in {left}. Dann endet das Spiel sofort.'),
};

export function ClosingField({ time, onChange }: { time: string | null; onChange: (time: string | null) => void }) {
  const t = useTranslate();
  const id = useId();
  const now = new Date();
  const left = time && countdown(nextOccurrence(time, now).getTime() - now.getTime());
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{t(CLOSING_TIME)}</label>
      <div className={styles.row}>
        <input id={id} type="time" value={time ?? ''} onChange={({ target }) => onChange(target.value || null)} />
        {time && <Button onClick={() => onChange(null)}>{t(TEXT.clear)}</Button>}
      </div>
      <p className={styles.hint}>{left ? t(TEXT.until, { left }) : t(TEXT.open)}</p>
    </div>
  );
}
