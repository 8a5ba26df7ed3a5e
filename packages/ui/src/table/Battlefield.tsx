import type { ObjectId, PlayerId } from '@uhrwerk/engine';
import { useScene } from '../base/scene.tsx';
import { Card } from '../card/Card.tsx';
import { msg, ZONES } from '../text/index.ts';
import styles from './Battlefield.module.css';
import { pilesOf } from './piles.ts';

const PHASED_OUT = msg('phased out', 'destabilisiert');

export function Battlefield({ player }: { player: PlayerId }) {
  const { game, voice, marks } = useScene();
  const piles = pilesOf(game, player, marks);
  const phasedOut = game.state.phasedOut.flatMap((group) => (group.player === player ? group.ids : []));
  if (piles.length + phasedOut.length === 0) return null;
  return (
    <ul className={styles.battlefield} aria-label={voice.t(ZONES.battlefield)}>
      {piles.map(({ ids, attached }) => (
        <li key={ids[0]}>
          {attached.map((id) => (
            <span key={id} className={styles.tucked}>
              <Card id={id} />
            </span>
          ))}
          <Card id={ids[0] as ObjectId} count={ids.length} />
        </li>
      ))}
      {phasedOut.map((id) => (
        <li key={id} className={styles.phasedOut}>
          <Card id={id} />
          {voice.t(PHASED_OUT)}
        </li>
      ))}
    </ul>
  );
}
