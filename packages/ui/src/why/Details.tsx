import { characteristicsOf, type EntityId, isPlayer, objectAt } from '@uhrwerk/engine';
import { use } from 'react';
import { Button } from '../base/Button.tsx';
import { Dialog } from '../base/Dialog.tsx';
import { isSecret, useScene } from '../base/scene.tsx';
import { CardBack, CardFace } from '../card/CardFace.tsx';
import { cardWith } from '../card/frame.ts';
import { ShellContext } from '../debugger/shell.ts';
import { JudgeButton } from '../judge/JudgeButton.tsx';
import type { Answers } from '../question/useAnswering.ts';
import type { Session } from '../session/session.ts';
import { capitalized, msg } from '../text/index.ts';
import styles from './Details.module.css';
import { Layers } from './Layers.tsx';
import { Possibilities } from './Possibilities.tsx';
import { Standing } from './Standing.tsx';
import { TriggerVerdicts } from './TriggerVerdicts.tsx';

const READING = msg('How the engine reads it', 'Wie die Engine sie liest');

interface Props {
  id: EntityId;
  session: Session;
  answers: Answers;
  onClose: () => void;
}

/** A player or an object under the loupe: why it is as it is, and why it can or cannot do what one might expect. */
export default function Details({ id, session, answers, onClose }: Props) {
  const scene = useScene();
  const { game, voice } = scene;
  const { match, timeline } = session;
  const shell = use(ShellContext);
  const face = isPlayer(id) ? null : characteristicsOf(game, id);
  const card = face && cardWith(game.cards, face);
  // In play a face-down card has characteristics of its own. Elsewhere there is nothing to tell of it.
  if (isSecret(scene, id) && !['battlefield', 'stack'].includes(objectAt(game, id).zone))
    return (
      <Dialog title={capitalized(voice.name(id))} onClose={onClose}>
        <CardBack />
      </Dialog>
    );
  const others = match.tableCount > 1 ? [match.table(1 - game.state.table)] : [];
  return (
    <Dialog title={capitalized(voice.name(id))} wide={!isPlayer(id)} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className={styles.details} tabIndex={0}>
        <div className={styles.reasons}>
          {isPlayer(id) ? <Standing player={id} tables={[game, ...others]} /> : <Layers id={id} />}
          <JudgeButton subject={id} onClick={onClose} />
          <Possibilities id={id} answers={answers} onAct={onClose} />
          {!isPlayer(id) && <TriggerVerdicts id={id} line={timeline.line} cursor={session.view().cursor} />}
        </div>
        {face && (
          <div className={styles.card}>
            <CardFace face={face} cards={game.cards} full />
            {shell && card && (
              <Button
                onClick={() => {
                  onClose();
                  shell.show('cards', card.name);
                }}
              >
                {voice.t(READING)}
              </Button>
            )}
          </div>
        )}
      </div>
    </Dialog>
  );
}
