import { X } from 'lucide-react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { type Message, msg } from '../text/index.ts';
import { Choice } from './Choice.tsx';
import styles from './NewGame.module.css';
import type { SeatPlan } from './plan.ts';

const TEXT = {
  seat: msg('Seat {n}', 'Platz {n}'),
  name: msg('Name', 'Name'),
  player: msg('Played by', 'Gespielt von'),
  deck: msg('Deck', 'Deck'),
  table: msg('Table', 'Tisch'),
  remove: msg('Remove seat {n}', 'Platz {n} entfernen'),
};

const PLAYERS = { person: msg('Person', 'Mensch'), greedy: msg('Bot', 'Bot'), random: msg('Random bot', 'Zufallsbot') };
const TABLES: Record<string, Message> = { '1': msg('1', '1'), '2': msg('2', '2') };

interface Props {
  seat: SeatPlan;
  number: number;
  /** Their names, by id. */
  decks: Readonly<Record<string, string>>;
  hasTables: boolean;
  onChange: (seat: SeatPlan) => void;
  onRemove?: () => void;
}

export function SeatFields({ seat, number, decks, hasTables, onChange, onRemove }: Props) {
  const t = useTranslate();
  const set = (change: Partial<SeatPlan>) => onChange({ ...seat, ...change });
  return (
    <fieldset className={styles.seat} aria-label={t(TEXT.seat, { n: number })}>
      <label>
        {t(TEXT.name)}
        <input
          required
          pattern=".*\S.*"
          maxLength={24}
          value={seat.name}
          onChange={({ target }) => set({ name: target.value })}
        />
      </label>
      <Choice label={t(TEXT.player)} value={seat.player} options={PLAYERS} onChange={(player) => set({ player })} />
      <Choice label={t(TEXT.deck)} value={seat.deck} options={decks} onChange={(deck) => set({ deck })} />
      {hasTables && (
        <Choice
          label={t(TEXT.table)}
          value={String(seat.table)}
          options={TABLES}
          onChange={(table) => set({ table: table === '2' ? 2 : 1 })}
        />
      )}
      <Button tone="quiet" aria-label={t(TEXT.remove, { n: number })} disabled={!onRemove} onClick={onRemove}>
        <X />
      </Button>
    </fieldset>
  );
}
