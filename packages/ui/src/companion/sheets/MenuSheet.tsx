import {
  ArrowUpDown,
  Download,
  Flag,
  House,
  Pencil,
  ScrollText,
  Skull,
  Trophy,
  UserPlus,
  Workflow,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../base/Button.tsx';
import { type Message, msg } from '../../text/index.ts';
import styles from '../form/form.module.css';
import { STANDINGS } from '../results/Results.tsx';
import { exportGame } from '../saving/download.ts';
import { type OpenSheet, useTable } from '../table.ts';
import { CORRECT_CREDIT } from './CreditsSheet.tsx';
import { ENDING } from './EndingSheet.tsx';
import { Legend } from './Legend.tsx';
import { LOG } from './LogSheet.tsx';
import { Sheet } from './Sheet.tsx';
import { LATECOMER, SEATING } from './seating.tsx';

export const MENU = msg('Menu', 'Menü');
export const EXPORT = msg('Export the game', 'Spiel exportieren');
const GAMES = msg('New and past games', 'Neue und frühere Spiele');

const TEXT = {
  out: msg('Put players out', 'Spieler scheiden aus'),
  charts: msg('Show the chart', 'Diagramm zeigen'),
};

export function MenuSheet({ onLeave, children }: { onLeave: () => void; children: ReactNode }) {
  const { game, state, voice, show } = useTable();
  const item = (icon: ReactNode, text: Message, onClick: () => void) => (
    <Button onClick={onClick}>
      {icon} {voice.t(text)}
    </Button>
  );
  const opens = (sheet: OpenSheet) => () => show(sheet);
  return (
    <Sheet title={MENU}>
      {!state.result && (
        <div className={styles.menu}>
          {item(<Trophy />, STANDINGS, opens({ is: 'standings' }))}
          {item(<Skull />, TEXT.out, opens({ is: 'elimination', players: [] }))}
          {item(<Pencil />, CORRECT_CREDIT, opens({ is: 'credits' }))}
          {item(<ArrowUpDown />, SEATING, opens({ is: 'seating' }))}
          {state.format.name === 'endless' && item(<UserPlus />, LATECOMER, opens({ is: 'latecomer' }))}
          {item(<Flag />, ENDING, opens({ is: 'ending' }))}
        </div>
      )}
      <div className={styles.menu}>
        {item(<ScrollText />, LOG, opens({ is: 'log' }))}
        {item(<Workflow />, TEXT.charts, opens({ is: 'charts' }))}
        {item(<Download />, EXPORT, () => exportGame(game.evening))}
        {item(<House />, GAMES, onLeave)}
      </div>
      {children}
      {!state.result && <Legend />}
    </Sheet>
  );
}
