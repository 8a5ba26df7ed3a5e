import { characteristicsOf, isSummoningSick, type ObjectId, objectAt } from '@uhrwerk/engine';
import { clsx } from 'clsx';
import { inspecting } from '../base/inspecting.ts';
import { isSecret, useScene } from '../base/scene.tsx';
import { msg } from '../text/index.ts';
import styles from './Card.module.css';
import faceStyles from './CardFace.module.css';
import { CardBack, CardFace } from './CardFace.tsx';
import { frameOf, sizeOf } from './frame.ts';
import { usePreview } from './Preview.tsx';
import { combatNote, conditionOf } from './status.ts';

const TEXT = {
  sick: msg('new', 'neu'),
  pile: msg('pile of {n}', '{n} Stück'),
  unread: msg('needs a judge', 'braucht Judge'),
};

interface Props {
  id: ObjectId;
  /** How many identical permanents it stands for. */
  count?: number;
  /** As one line of text in its colours. */
  asChip?: boolean;
}

/** An object of the scene, as it now is. It glows when it is a legal answer. */
export function Card({ id, count = 1, asChip }: Props) {
  const scene = useScene();
  const { game, voice, marks, click, inspect } = scene;
  const { t } = voice;
  const object = objectAt(game, id);
  const face = characteristicsOf(game, id);
  const mark = marks.get(id);
  const preview = usePreview(isSecret(scene, id) ? null : face, game.cards);
  const { tapped, counters, damage } = conditionOf(game, voice, id);
  const combat = mark?.badge ?? combatNote(game, voice, id);
  const sick = object.zone === 'battlefield' && isSummoningSick(game, id) && t(TEXT.sick);
  const unread = !object.faceDown && game.cards.get(object.card ?? face.name)?.unread.length ? t(TEXT.unread) : null;
  const status = [
    !(object.faceDown && object.zone === 'exile') && sizeOf(face),
    count > 1 && t(TEXT.pile, { n: count }),
    tapped,
    ...counters,
    damage,
    sick,
    combat,
    unread,
  ];
  const button = {
    'aria-pressed': mark && mark.state !== 'legal' ? true : undefined,
    'data-mark': mark?.state,
    'data-tapped': object.tapped || undefined,
    onClick: () => click(id),
    ...preview,
    ...(inspect && inspecting(() => inspect(id))),
  };
  if (asChip) {
    const name = [count > 1 && `${count} ×`, voice.name(id), sizeOf(face)].filter(Boolean).join(' ');
    return (
      <button type="button" className={clsx(faceStyles.coloured, styles.chip)} data-frame={frameOf(face)} {...button}>
        {[name, tapped, ...counters, damage, sick, combat, unread].filter(Boolean).join(', ')}
      </button>
    );
  }
  return (
    <button type="button" className={styles.card} data-pile={count > 1 || undefined} {...button}>
      <span className="spoken">{[voice.name(id), ...status].filter(Boolean).join(', ')}</span>
      <span className={styles.body} aria-hidden="true">
        {object.faceDown ? <CardBack /> : <CardFace face={face} cards={game.cards} />}
      </span>
      {count > 1 && (
        <span className={styles.count} aria-hidden="true">
          ×{count}
        </span>
      )}
      {(counters.length > 0 || sick || damage || combat || unread) && (
        <span className={styles.tags} aria-hidden="true">
          {counters.map((text) => (
            <span key={text}>{text}</span>
          ))}
          {unread && <span>{unread}</span>}
          {sick && <span>{sick}</span>}
          {damage && <span data-tone="danger">{damage}</span>}
          {combat && <span data-tone={mark?.badge ? 'choice' : 'danger'}>{combat}</span>}
        </span>
      )}
    </button>
  );
}
