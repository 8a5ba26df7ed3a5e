import { type Action, isInGame, type PlayerId, seatOf } from '@uhrwerk/engine/paper';
import { DoorOpen, Repeat, Skull } from 'lucide-react';
import { Button } from '../../base/Button.tsx';
import { msg, SEAT_STATES } from '../../text/index.ts';
import styles from '../form/form.module.css';
import { useTable } from '../table.ts';
import { Sheet } from './Sheet.tsx';

const TEXT = {
  title: msg('{player}', '{player}'),
  extraTurn: msg('Extra turn from a card', 'Extrazug durch eine Karte'),
  out: msg('Is out', 'Scheidet aus'),
  home: msg('Goes home', 'Geht nach Hause'),
  life: msg('Life', 'Lebenspunkte'),
  set: msg('Set', 'Setzen'),
};

const MOST_LIFE = 999_999_999;

export function PlayerSheet({ player }: { player: PlayerId }) {
  const { state, voice, act, show } = useTable();
  const { t } = voice;
  const { name, status, life } = seatOf(state, player);
  const isIn = isInGame(state, player);
  const finish = (action: Action) => act(action) && show(null);
  const setLife = (form: FormData) => {
    const by = Number(form.get('life')) - life;
    if (by === 0) show(null);
    else finish({ do: 'life', player: name, by });
  };
  return (
    <Sheet title={TEXT.title} values={{ player: name }}>
      {status !== 'playing' && <p className={styles.hint}>{t(SEAT_STATES[status].what)}</p>}
      <div className={styles.menu}>
        {isIn && (
          <>
            <Button onClick={() => finish({ do: 'extraTurn', player: name })}>
              <Repeat /> {t(TEXT.extraTurn)}
            </Button>
            <Button onClick={() => show({ is: 'elimination', players: [player] })}>
              <Skull /> {t(TEXT.out)}
            </Button>
          </>
        )}
        <Button onClick={() => finish({ do: 'leave', player: name })}>
          <DoorOpen /> {t(TEXT.home)}
        </Button>
      </div>
      {isIn && (
        <form action={setLife} className={styles.row}>
          <label className={styles.row}>
            {t(TEXT.life)}
            <input name="life" type="number" required min={-MOST_LIFE} max={MOST_LIFE} defaultValue={life} />
          </label>
          <Button type="submit">{t(TEXT.set)}</Button>
        </form>
      )}
    </Sheet>
  );
}
