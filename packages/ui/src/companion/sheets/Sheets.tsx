import type { ReactNode } from 'react';
import { Results, STANDINGS } from '../results/Results.tsx';
import type { OpenSheet } from '../table.ts';
import { ChartsSheet } from './ChartsSheet.tsx';
import { CreditsSheet } from './CreditsSheet.tsx';
import { DiceSheet } from './DiceSheet.tsx';
import { EliminationSheet } from './EliminationSheet.tsx';
import { EndingSheet } from './EndingSheet.tsx';
import { OpeningSheet, ReEntrySheet } from './guides.tsx';
import { LogSheet } from './LogSheet.tsx';
import { MenuSheet } from './MenuSheet.tsx';
import { PlayerSheet } from './PlayerSheet.tsx';
import { Sheet } from './Sheet.tsx';
import { LatecomerSheet, SeatingSheet } from './seating.tsx';

interface Props {
  sheet: OpenSheet;
  settings: ReactNode;
  onLeave: () => void;
}

export function Sheets({ sheet, settings, onLeave }: Props) {
  switch (sheet.is) {
    case 'menu':
      return <MenuSheet onLeave={onLeave}>{settings}</MenuSheet>;
    case 'opening':
      return <OpeningSheet />;
    case 'player':
      return <PlayerSheet player={sheet.player} />;
    case 'elimination':
      return <EliminationSheet players={sheet.players} />;
    case 'reEntry':
      return <ReEntrySheet player={sheet.player} />;
    case 'credits':
      return <CreditsSheet />;
    case 'seating':
      return <SeatingSheet />;
    case 'latecomer':
      return <LatecomerSheet />;
    case 'ending':
      return <EndingSheet />;
    case 'dice':
      return <DiceSheet />;
    case 'log':
      return <LogSheet />;
    case 'charts':
      return <ChartsSheet />;
    case 'standings':
      return (
        <Sheet title={STANDINGS}>
          <Results />
        </Sheet>
      );
  }
}
