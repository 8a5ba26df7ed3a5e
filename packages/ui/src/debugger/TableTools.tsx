import { Eye, EyeOff, Flag, Pause, Play, Search } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../base/Button.tsx';
import { Dialog } from '../base/Dialog.tsx';
import { Segmented } from '../base/Segmented.tsx';
import { useScene } from '../base/scene.tsx';
import { JudgeButton } from '../judge/JudgeButton.tsx';
import type { Session } from '../session/session.ts';
import { msg } from '../text/index.ts';
import { Departures } from './Departures.tsx';
import { TABLE } from './Panels.tsx';

const TEXT = {
  numbered: msg('Table {n}', 'Tisch {n}'),
  why: msg('Why?', 'Warum?'),
  how: msg(
    'Then click a card or a player. Or right-click one.',
    'Klicke dann eine Karte oder einen Spieler an. Oder nimm die rechte Maustaste.',
  ),
  hide: msg('Hide hands', 'Hände verdecken'),
  pause: msg('Pause the bots', 'Bots anhalten'),
  stop: msg('Concede or stop', 'Aufgeben oder aufhören'),
};

interface Switch {
  readonly on: boolean;
  readonly set: (on: boolean) => void;
}

interface Props {
  session: Session;
  /** The next click on the table asks for reasons. */
  asking: Switch;
  hiding: Switch;
  paused: Switch;
}

export function TableTools({ session, asking, hiding, paused }: Props) {
  const { game, voice } = useScene();
  const { t } = voice;
  const { match, bots } = session;
  const [isLeaving, setLeaving] = useState(false);
  const close = () => setLeaving(false);
  return (
    <>
      {match.tableCount > 1 && (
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
      <Button tone="quiet" title={t(TEXT.how)} aria-pressed={asking.on} onClick={() => asking.set(!asking.on)}>
        <Search /> {t(TEXT.why)}
      </Button>
      <JudgeButton />
      <Button
        tone="quiet"
        aria-label={t(TEXT.hide)}
        title={t(TEXT.hide)}
        aria-pressed={hiding.on}
        onClick={() => hiding.set(!hiding.on)}
      >
        {hiding.on ? <EyeOff /> : <Eye />}
      </Button>
      <Button
        tone="quiet"
        aria-label={t(TEXT.stop)}
        title={t(TEXT.stop)}
        disabled={!game.question}
        onClick={() => setLeaving(true)}
      >
        <Flag />
      </Button>
      {isLeaving && (
        <Dialog title={t(TEXT.stop)} onClose={close}>
          <Departures
            onInput={(input) => {
              close();
              session.act([input]);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
