import { Eye, EyeOff, Flag, Pause, Play } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../base/Button.tsx';
import { Dialog } from '../base/Dialog.tsx';
import { Panel } from '../base/Panel.tsx';
import { Segmented } from '../base/Segmented.tsx';
import { useScene } from '../base/scene.tsx';
import type { Session } from '../session/session.ts';
import { Scores } from '../table/Scores.tsx';
import { Table } from '../table/Table.tsx';
import { msg } from '../text/index.ts';
import { Brief } from './Brief.tsx';
import { Departures } from './Departures.tsx';

export const TABLE = msg('Table', 'Tisch');
const TEXT = {
  numbered: msg('Table {n}', 'Tisch {n}'),
  hide: msg('Hide hands', 'Hände verdecken'),
  pause: msg('Pause the bots', 'Bots anhalten'),
  points: msg('Victory points', 'Siegpunkte'),
  stop: msg('Concede or stop', 'Aufgeben oder aufhören'),
};

export interface Switch {
  readonly on: boolean;
  readonly set: (on: boolean) => void;
}

interface Props {
  session: Session;
  hiding: Switch;
  paused: Switch;
  className?: string;
}

export function TablePanel({ session, hiding, paused, className }: Props) {
  const { game, voice } = useScene();
  const { t } = voice;
  const { match, bots } = session;
  const [dialog, open] = useState<'points' | 'stop' | null>(null);
  const close = () => open(null);
  const hasTwo = match.tableCount > 1;
  const tools = (
    <>
      {hasTwo && (
        <Segmented
          label={t(TABLE)}
          value={game.state.table}
          options={[0, 1].map((table) => [table, t(TEXT.numbered, { n: table + 1 })])}
          onChange={(table) => session.showTable(table)}
        />
      )}
      {bots.size > 0 && (
        <Button
          tone="quiet"
          aria-label={t(TEXT.pause)}
          title={t(TEXT.pause)}
          aria-pressed={paused.on}
          onClick={() => paused.set(!paused.on)}
        >
          {paused.on ? <Play /> : <Pause />}
        </Button>
      )}
      <Button tone="quiet" aria-pressed={hiding.on} onClick={() => hiding.set(!hiding.on)}>
        {hiding.on ? <EyeOff /> : <Eye />} {t(TEXT.hide)}
      </Button>
      <Button
        tone="quiet"
        aria-label={t(TEXT.stop)}
        title={t(TEXT.stop)}
        disabled={!game.question}
        onClick={() => open('stop')}
      >
        <Flag />
      </Button>
    </>
  );
  return (
    <Panel title={t(TABLE)} className={className} tools={tools}>
      <Brief scenario={session.scenario} failure={session.failure} />
      <Table bots={[...bots.keys()]} onPoints={() => open('points')} />
      {dialog === 'points' && (
        <Dialog title={t(TEXT.points)} onClose={close}>
          <Scores tables={hasTwo ? [game, match.table(1 - game.state.table)] : [game]} />
        </Dialog>
      )}
      {dialog === 'stop' && (
        <Dialog title={t(TEXT.stop)} onClose={close}>
          <Departures
            onInput={(input) => {
              close();
              session.act([input]);
            }}
          />
        </Dialog>
      )}
    </Panel>
  );
}
