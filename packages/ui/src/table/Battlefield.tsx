import { type ObjectId, type PlayerId, slotOf } from '@uhrwerk/engine';
import { useScene } from '../base/scene.tsx';
import { Card } from '../card/Card.tsx';
import { msg, ZONES } from '../text/index.ts';
import styles from './Battlefield.module.css';
import { pilesOf } from './piles.ts';

const PHASED_OUT = msg('phased out', 'destabilisiert');

/** Beyond this many permanents, a compact seat lists its own, so that the table still fits and is quick to paint. */
const DENSE = 60;

export function Battlefield({ player, isCompact = false }: { player: PlayerId; isCompact?: boolean }) {
  const { game, voice, marks } = useScene();
  const piles = pilesOf(game, player, marks);
  const phasedOut = game.state.phasedOut.flatMap((group) => (group.player === player ? group.ids : []));
  const isDense = isCompact && game.state.battlefield.length > DENSE;
  if (piles.length + phasedOut.length === 0) return null;
  return (
    <ul className={isDense ? styles.listed : styles.battlefield} aria-label={voice.t(ZONES.battlefield)}>
      {piles.map(({ ids, attached }) => (
        <li key={slotOf(ids[0] as ObjectId)}>
          {attached.map((id) => (
            <span key={id} className={styles.tucked}>
              <Card id={id} asChip={isDense} />
            </span>
          ))}
          <Card id={ids[0] as ObjectId} count={ids.length} asChip={isDense} />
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
