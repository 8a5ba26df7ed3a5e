import { inTurnOrder } from '@uhrwerk/engine';
import { Hourglass } from 'lucide-react';
import { keyed } from '../base/keyed.ts';
import { WithMana } from '../base/Mana.tsx';
import { Rule } from '../base/Rule.tsx';
import { useScene } from '../base/scene.tsx';
import { describeEvent, msg } from '../text/index.ts';
import { Reorder, type Reordering } from './Reorder.tsx';
import styles from './Stack.module.css';

const TEXT = {
  waiting: msg('Waiting triggers', 'Wartende Fähigkeiten'),
  active: msg(
    '{player} is the active player: these go on the stack first, below any other player’s.',
    '{player} ist am Zug: Diese kommen zuerst auf den Stapel, unter die der anderen Spieler.',
  ),
  later: msg(
    '{player} comes later in turn order: these go above the active player’s, and resolve earlier.',
    '{player} ist später an der Reihe: Diese kommen über die des aktiven Spielers und werden früher verrechnet.',
  ),
  absent: msg('These wait until {player} takes part again.', 'Diese warten, bis {player} wieder mitspielt.'),
  ownOrder: msg('{player} chooses their order.', '{player} wählt ihre Reihenfolge.'),
};

/** What has triggered, and goes on the stack when a player would next get priority. What will lie on top comes first. */
export function WaitingTriggers({ reordering }: { reordering?: Reordering }) {
  const { game, voice } = useScene();
  const { t, name } = voice;
  const { triggers, turn } = game.state;
  if (triggers.length === 0) return null;
  const order = inTurnOrder(game.state);
  const groups = [...Map.groupBy(triggers.toReversed(), ({ scope }) => scope.you)].sort(
    ([a], [b]) => order.indexOf(b) - order.indexOf(a),
  );
  return (
    <section className={styles.waiting} aria-label={t(TEXT.waiting)}>
      <h3>
        <Hourglass /> {t(TEXT.waiting)} <Rule rule="603.3" />
      </h3>
      {groups.map(([you, own]) => {
        const player = name(you);
        const place = you === turn.player ? TEXT.active : order.includes(you) ? TEXT.later : TEXT.absent;
        return (
          <div key={you}>
            <ul>
              {keyed(own).map(([key, { scope }]) => (
                <li key={key}>
                  <b>{name(scope.self)}</b> · {player}{' '}
                  {scope.event && (
                    <small>
                      <WithMana>{describeEvent(voice, scope.event)}</WithMana>
                    </small>
                  )}
                </li>
              ))}
            </ul>
            <p>
              {t(place, { player })} {own.length > 1 && t(TEXT.ownOrder, { player })}{' '}
              <Rule rule={place === TEXT.absent ? 'E8' : '603.3b'} />{' '}
              <Reorder scope={own[0]?.scope} reordering={reordering} />
            </p>
          </div>
        );
      })}
    </section>
  );
}
