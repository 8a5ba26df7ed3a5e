import { useState } from 'react';
import { Button } from '../../base/Button.tsx';
import { msg } from '../../text/index.ts';
import { deadlineOf, timeOfDay } from '../closing.ts';
import { ClosingField } from '../form/ClosingField.tsx';
import styles from '../form/form.module.css';
import { useTable } from '../table.ts';
import { Sheet } from './Sheet.tsx';

export const ENDING = msg('End of the game', 'Ende des Spiels');

const TEXT = {
  later: msg('+{n} min', '+{n} min'),
  set: msg('Set this time', 'Zeit übernehmen'),
  agree: msg('All agree: end now', 'Alle einig: jetzt beenden'),
  timeUp: msg('Time is up: end now', 'Die Zeit ist um: jetzt beenden'),
};

const EXTENSIONS = [15, 30, 60];

export function EndingSheet() {
  const { view, state, voice, act, show } = useTable();
  const { t } = voice;
  const { name, variant, endsAt } = state.format;
  const [time, setTime] = useState(endsAt);
  const deadline = deadlineOf(view);
  const isUp = deadline !== null && deadline <= Date.now();
  const close = (time: string | null) => act({ do: 'closingTime', time }) && show(null);
  const extend = (minutes: number) => close(timeOfDay(Math.max(deadline ?? 0, Date.now()) + minutes * 60_000));
  return (
    <Sheet title={ENDING}>
      {deadline !== null && (
        <div className={styles.actions}>
          {EXTENSIONS.map((n) => (
            <Button key={n} onClick={() => extend(n)}>
              {t(TEXT.later, { n })}
            </Button>
          ))}
        </div>
      )}
      {name === 'endless' && variant !== 'true-highlander' && <ClosingField time={time} onChange={setTime} />}
      <div className={styles.actions}>
        {time === endsAt ? (
          <Button tone="primary" onClick={() => act({ do: isUp ? 'timeUp' : 'agree' }) && show(null)}>
            {t(isUp ? TEXT.timeUp : TEXT.agree)}
          </Button>
        ) : (
          <Button tone="primary" onClick={() => close(time)}>
            {t(TEXT.set)}
          </Button>
        )}
      </div>
    </Sheet>
  );
}
