import { type Action, likelyEliminations, type TableState } from '@uhrwerk/engine/paper';
import { type ReactNode, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import { useLocale } from '../base/locale.tsx';
import { describeRefusal, voiceOf } from '../text/index.ts';
import type { Game } from './game.ts';
import { type OpenSheet, TableContext } from './table.ts';

/** Whether a player is out is asked once the tapping has stopped, so that no tap lands on the question. */
const QUIET_MS = 1200;
const REFUSAL_MS = 5000;

interface Props {
  game: Game;
  /** From 0. */
  table: number;
  firstSheet?: OpenSheet | null;
  children: ReactNode;
}

const atLimit = (state: TableState) => likelyEliminations(state).map(({ player }) => player);

/** Puts a table on screen, and opens the sheets that play calls for. Undo and reloading open none. */
export function TableProvider({ game, table, firstSheet = null, children }: Props) {
  const view = useSyncExternalStore(game.subscribe, game.view, game.view);
  const state = view.tables[table] as TableState;
  const voice = voiceOf(useLocale(), { state });
  const [sheet, setSheet] = useState(firstSheet);
  const [evening, setEvening] = useState(game.evening);
  // Another tab has played on, and what a sheet was about may be gone.
  if (evening !== game.evening) {
    setEvening(game.evening);
    setSheet(null);
  }
  const [refusal, setRefusal] = useState<{ text: string } | null>(null);
  const [crossed, setCrossed] = useState<{ table: number } | null>(null);

  useEffect(() => {
    const timer = refusal ? setTimeout(() => setRefusal(null), REFUSAL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [refusal]);

  /** Returns whether there was anyone to ask about. */
  const askWhoIsOut = (): boolean => {
    const players = state.result ? [] : atLimit(state);
    setCrossed(null);
    if (players.length > 0) setSheet({ is: 'elimination', players });
    return players.length > 0;
  };
  const onQuiet = useEffectEvent(askWhoIsOut);

  useEffect(() => {
    if (crossed?.table !== state.table || sheet) return;
    const timer = setTimeout(onQuiet, QUIET_MS);
    return () => clearTimeout(timer);
  }, [crossed, state, sheet]);

  const act = (action: Action): boolean => {
    // The credit, the reward and who sits out all hang on the turn in which a player goes out.
    if (action.do === 'pass' && crossed?.table === table && askWhoIsOut()) return false;
    const now = () => game.view().tables[table] as TableState;
    const before = now();
    const refused = game.act(action, table);
    setRefusal(refused && { text: describeRefusal(voice, refused) });
    const { builder } = now();
    if (atLimit(now()).some((player) => !atLimit(before).includes(player))) setCrossed({ table });
    if (builder && builder.player !== before.builder?.player) {
      setSheet((open) => open ?? { is: 'reEntry', player: builder.player });
    }
    return refused === null;
  };

  const show = (sheet: OpenSheet | null) => {
    setSheet(sheet);
    setRefusal(null);
    if (sheet?.is === 'elimination') setCrossed(null);
  };

  return (
    <TableContext value={{ game, view, state, voice, act, refusal: refusal?.text ?? null, sheet, show }}>
      {children}
    </TableContext>
  );
}
