import { Dices, Menu, Redo2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { Segmented } from '../base/Segmented.tsx';
import { msg } from '../text/index.ts';
import { Board } from './board/Board.tsx';
import { Countdown } from './Countdown.tsx';
import type { Game } from './game.ts';
import { describeStep } from './narration.ts';
import { Finale } from './results/Finale.tsx';
import { CLOCKWISE_MAGIC } from './setup/options.ts';
import { DICE } from './sheets/DiceSheet.tsx';
import { MENU } from './sheets/MenuSheet.tsx';
import { Sheets } from './sheets/Sheets.tsx';
import { TableProvider } from './TableProvider.tsx';
import styles from './TableScreen.module.css';
import { type OpenSheet, useTable } from './table.ts';
import { useWakeLock } from './useWakeLock.ts';

const TEXT = {
  tables: msg('Tables', 'Tische'),
  table: msg('Table', 'Tisch'),
  undo: msg('Undo', 'Rückgängig'),
  redo: msg('Redo', 'Wiederholen'),
  undone: msg('Undone: {what}', 'Zurückgenommen: {what}'),
};

interface Props {
  game: Game;
  firstSheet?: OpenSheet | null;
  /** Shown at the foot of the menu. */
  settings?: ReactNode;
  onLeave: () => void;
}

/** A game in play, or its result. It fills its parent. */
export function TableScreen({ game, firstSheet, ...rest }: Props) {
  const [table, setTable] = useState(() => (game.view().steps.at(-1)?.entry.table ?? 1) - 1);
  return (
    <TableProvider game={game} table={table} firstSheet={firstSheet}>
      <Screen {...rest} onTable={setTable} />
    </TableProvider>
  );
}

function Screen({ settings, onLeave, onTable }: Omit<Props, 'game'> & { onTable: (table: number) => void }) {
  const { state, voice, refusal, sheet } = useTable();
  useWakeLock(!state.result);
  return (
    <div className={styles.screen}>
      <Bar onTable={onTable} />
      <main>
        <h1 className="spoken">{voice.t(CLOCKWISE_MAGIC)}</h1>
        {state.result ? <Finale result={state.result} onLeave={onLeave} /> : <Board key={state.table} />}
        {refusal && !sheet && (
          <p role="alert" className={styles.toast}>
            {refusal}
          </p>
        )}
      </main>
      {sheet && <Sheets sheet={sheet} settings={settings} onLeave={onLeave} />}
    </div>
  );
}

function Bar({ onTable }: { onTable: (table: number) => void }) {
  const { game, view, state, voice, show } = useTable();
  const { t } = voice;
  const [undone, setUndone] = useState<{ text: string; count: number } | null>(null);

  // Both turn to the table at which something changes.
  const undo = () => {
    const step = view.steps.at(-1);
    if (!step) return;
    game.undo();
    onTable(step.entry.table - 1);
    setUndone({ text: describeStep(voice, step), count: view.steps.length });
  };
  const redo = () => {
    game.redo();
    onTable((game.view().steps.at(-1)?.entry.table ?? 1) - 1);
  };

  return (
    <header className={styles.bar}>
      <Button tone="quiet" aria-label={t(MENU)} onClick={() => show({ is: 'menu' })}>
        <Menu />
      </Button>
      {view.tables.length > 1 && !state.result && (
        <Segmented
          label={t(TEXT.tables)}
          value={state.table}
          options={view.tables.map(({ table }) => [
            table,
            <span key={table}>
              <span className={styles.word}>{t(TEXT.table)}</span> {table + 1}
            </span>,
          ])}
          onChange={onTable}
        />
      )}
      <div className={styles.middle}>
        <Countdown />
      </div>
      <Button tone="quiet" aria-label={t(DICE)} onClick={() => show({ is: 'dice' })}>
        <Dices />
      </Button>
      <Button tone="quiet" aria-label={t(TEXT.undo)} disabled={view.steps.length === 0} onClick={undo}>
        <Undo2 />
      </Button>
      <Button tone="quiet" aria-label={t(TEXT.redo)} disabled={!view.canRedo} onClick={redo}>
        <Redo2 />
      </Button>
      {undone?.count === view.steps.length + 1 && view.canRedo && (
        <p key={undone.count} role="status" className={styles.toast} onAnimationEnd={() => setUndone(null)}>
          {t(TEXT.undone, { what: undone.text })}
        </p>
      )}
    </header>
  );
}
