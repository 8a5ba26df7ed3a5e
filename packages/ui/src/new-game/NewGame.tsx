import { MAX_PLAYERS, MIN_PLAYERS, minutesToClosing, SetupError } from '@uhrwerk/engine';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../base/Button.tsx';
import { keyed } from '../base/keyed.ts';
import { useTranslate } from '../base/locale.tsx';
import { useShell } from '../debugger/shell.ts';
import { useDeckChoices } from '../decks/useDeckChoices.ts';
import { timeOfDay } from '../session/pace.ts';
import { type Message, msg } from '../text/index.ts';
import { FormatFields } from './FormatFields.tsx';
import styles from './NewGame.module.css';
import { firstPlan, type GamePlan, scenarioOf, withSeat } from './plan.ts';
import { SeatFields } from './SeatFields.tsx';

const TEXT = {
  add: msg('Add a seat', 'Platz hinzufügen'),
  seed: msg('Seed', 'Startwert'),
  start: msg('Start the game', 'Spiel starten'),
  sameName: msg('Two players have the same name.', 'Zwei Spieler haben denselben Namen.'),
  noFirstTable: msg('Nobody sits at table 1.', 'An Tisch 1 sitzt niemand.'),
  decks: msg('Your decks…', 'Deine Decks …'),
  incomplete: msg(
    '{name} is empty, or has lines that give no card. Look at it under “Your decks”.',
    '{name} ist leer oder hat Zeilen, die keine Karte ergeben. Sieh es dir unter „Deine Decks“ an.',
  ),
  past: msg('The closing time has already passed.', 'Das Spielende liegt schon in der Vergangenheit.'),
};

export default function NewGame() {
  const { open, show, subject } = useShell();
  const decks = useDeckChoices();
  const t = useTranslate();
  const [plan, setPlan] = useState(() => firstPlan(Math.ceil(Math.random() * 99_999), subject));
  const [problem, setProblem] = useState<string | null>(null);
  const set = (change: Partial<GamePlan>) => setPlan({ ...plan, ...change });
  const { seats, format } = plan;

  function start() {
    const known = problemOf(plan);
    if (known) return setProblem(t(known));
    const played = decks.filter(({ id }) => seats.some(({ deck }) => deck === id));
    const lists = new Map(played.map(({ id, cards }) => [id, cards()]));
    const incomplete = played.find(({ id }) => !lists.get(id));
    if (incomplete) return setProblem(t(TEXT.incomplete, { name: incomplete.name }));
    try {
      return open(scenarioOf(plan, (deck) => lists.get(deck) ?? []));
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      return setProblem(error.message);
    }
  }

  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        start();
      }}
    >
      <FormatFields format={format} onChange={(format) => set({ format })} />
      <div>
        {keyed(seats).map(([index, seat]) => (
          <SeatFields
            key={index}
            seat={seat}
            number={index + 1}
            decks={Object.fromEntries(decks.map(({ id, name }) => [id, name]))}
            hasTables={format.name === 'endless'}
            onChange={(changed) => set({ seats: seats.with(index, changed) })}
            onRemove={seats.length > MIN_PLAYERS ? () => set({ seats: seats.toSpliced(index, 1) }) : undefined}
          />
        ))}
      </div>
      {problem && <p role="alert">{problem}</p>}
      <footer>
        <Button disabled={seats.length >= MAX_PLAYERS} onClick={() => set({ seats: withSeat(seats) })}>
          <Plus /> {t(TEXT.add)}
        </Button>
        <Button onClick={() => show('decks')}>{t(TEXT.decks)}</Button>
        <label>
          {t(TEXT.seed)}
          <input
            type="number"
            required
            defaultValue={plan.seed}
            onChange={({ target }) => set({ seed: target.valueAsNumber })}
          />
        </label>
        <Button tone="primary" type="submit">
          {t(TEXT.start)}
        </Button>
      </footer>
    </form>
  );
}

/** The slips that the form allows, in the user's language. */
function problemOf({ seats, format }: GamePlan): Message | null {
  if (new Set(seats.map(({ name }) => name.trim().toLowerCase())).size < seats.length) return TEXT.sameName;
  if (format.name !== 'endless') return null;
  if (seats.every(({ table }) => table === 2)) return TEXT.noFirstTable;
  return (minutesToClosing(format, timeOfDay()) ?? 1) <= 0 ? TEXT.past : null;
}
