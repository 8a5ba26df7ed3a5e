import type { Result } from '@uhrwerk/engine/paper';
import { Trophy } from 'lucide-react';
import { Button } from '../../base/Button.tsx';
import { describeResult, msg } from '../../text/index.ts';
import formStyles from '../form/form.module.css';
import { useTable } from '../table.ts';
import styles from './Results.module.css';
import { Results } from './Results.tsx';
import { describeEvening } from './report.ts';

const NEW_GAME = msg('New game', 'Neues Spiel');
const PLAY_ON = msg('Play on', 'Weiterspielen');

export function Finale({ result, onLeave }: { result: Result; onLeave: () => void }) {
  const { game, view, voice, show } = useTable();
  const playOn = () => {
    game.undo();
    if (view.steps.at(-1)?.entry.do === 'timeUp') show({ is: 'ending' });
  };
  return (
    <div className={styles.finale}>
      <header>
        <Trophy />
        <h2>{describeResult(voice, result)}</h2>
        <p className={formStyles.hint}>{describeEvening(voice, view)}</p>
      </header>
      <Results />
      <div className={formStyles.actions}>
        <Button onClick={playOn}>{voice.t(PLAY_ON)}</Button>
        <Button tone="primary" onClick={onLeave}>
          {voice.t(NEW_GAME)}
        </Button>
      </div>
    </div>
  );
}
