import { characteristicsOf, type EntityId, isPlayer } from '@uhrwerk/engine';
import { Dialog } from '../base/Dialog.tsx';
import { useScene } from '../base/scene.tsx';
import { CardFace } from '../card/CardFace.tsx';
import type { Answers } from '../question/useAnswering.ts';
import type { Session } from '../session/session.ts';
import { capitalized } from '../text/index.ts';
import styles from './Details.module.css';
import { Layers } from './Layers.tsx';
import { Possibilities } from './Possibilities.tsx';
import { Standing } from './Standing.tsx';
import { TriggerVerdicts } from './TriggerVerdicts.tsx';

interface Props {
  id: EntityId;
  session: Session;
  answers: Answers;
  onClose: () => void;
}

/** A player or an object under the loupe: why it is as it is, and why it can or cannot do what one might expect. */
export default function Details({ id, session, answers, onClose }: Props) {
  const { game, voice } = useScene();
  const { match, timeline } = session;
  const others = match.tableCount > 1 ? [match.table(1 - game.state.table)] : [];
  return (
    <Dialog title={capitalized(voice.name(id))} wide={!isPlayer(id)} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className={styles.details} tabIndex={0}>
        <div className={styles.reasons}>
          {isPlayer(id) ? <Standing player={id} tables={[game, ...others]} /> : <Layers id={id} />}
          <Possibilities id={id} answers={answers} onAct={onClose} />
          {!isPlayer(id) && <TriggerVerdicts id={id} line={timeline.line} cursor={session.view().cursor} />}
        </div>
        {!isPlayer(id) && <CardFace face={characteristicsOf(game, id)} cards={game.cards} full />}
      </div>
    </Dialog>
  );
}
