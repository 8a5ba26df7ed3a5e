import { Hourglass } from 'lucide-react';
import { keyed } from '../base/keyed.ts';
import { WithMana } from '../base/Mana.tsx';
import { Rule } from '../base/Rule.tsx';
import { useScene } from '../base/scene.tsx';
import { describeEvent, msg } from '../text/index.ts';
import styles from './Stack.module.css';

const WAITING = msg('Waiting triggers', 'Wartende Fähigkeiten');

/** What has triggered, and goes on the stack when a player would next get priority. */
export function WaitingTriggers() {
  const { game, voice } = useScene();
  const { triggers } = game.state;
  if (triggers.length === 0) return null;
  return (
    <div className={styles.waiting}>
      <h3>
        <Hourglass /> {voice.t(WAITING)} <Rule rule="603.3" />
      </h3>
      <ul aria-label={voice.t(WAITING)}>
        {keyed(triggers).map(([key, { scope }]) => (
          <li key={key}>
            <b>{voice.name(scope.self)}</b> · {voice.name(scope.you)}
            {scope.event && (
              <p>
                <WithMana>{describeEvent(voice, scope.event)}</WithMana>
              </p>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
