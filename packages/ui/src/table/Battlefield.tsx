import { type ObjectId, type PlayerId, slotOf } from '@uhrwerk/engine';
import { useScene } from '../base/scene.tsx';
import { Card } from '../card/Card.tsx';
import { msg, ZONES } from '../text/index.ts';
import styles from './Battlefield.module.css';
import { byName, pilesOf, topOf } from './piles.ts';

const PHASED_OUT = msg('phased out', 'destabilisiert');

export function Battlefield({ player, isListed = false }: { player: PlayerId; isListed?: boolean }) {
  const { game, voice, marks } = useScene();
  const piles = pilesOf(game, player, marks);
  const phasedOut = game.state.phasedOut.flatMap((group) => (group.player === player ? group.ids : []));
  if (piles.length + phasedOut.length === 0) return null;
  const shown = isListed ? byName(game, piles, voice) : piles.map((pile) => [slotOf(topOf(pile)), pile] as const);
  return (
    <ul className={isListed ? styles.listed : styles.battlefield} aria-label={voice.t(ZONES.battlefield)}>
      {shown.map(([key, { ids, attached }]) => (
        <li key={key}>
          {attached.map((id) => (
            <span key={id} className={styles.tucked}>
              <Card id={id} asChip={isListed} />
            </span>
          ))}
          <Card id={ids[0] as ObjectId} count={ids.length} asChip={isListed} />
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
