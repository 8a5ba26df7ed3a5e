import { type CardSource, characteristicsOf, type Face, type ObjectId, objectAt } from '@uhrwerk/engine';
import { clsx } from 'clsx';
import { memo } from 'react';
import { type Mark, useScene } from '../base/scene.tsx';
import styles from './Card.module.css';
import faceStyles from './CardFace.module.css';
import { CardBack, CardFace } from './CardFace.tsx';
import { frameOf, sizeOf } from './frame.ts';
import { pileNote, type Tag, tagsOf, tappedNote } from './status.ts';
import { useCardHandlers } from './useCardHandlers.ts';

interface Props {
  id: ObjectId;
  /** How many identical permanents it stands for. */
  count?: number;
  /** As one line of text in its colours. */
  asChip?: boolean;
}

/** An object of the scene, as it now is. It glows when it is a legal answer. */
export function Card({ id, count = 1, asChip }: Props) {
  const { game, voice, marks } = useScene();
  const { tapped, faceDown, zone } = objectAt(game, id);
  const face = characteristicsOf(game, id);
  const mark = marks.get(id);
  const tags = tagsOf(game, voice, id, mark?.badge);
  const size = !(faceDown && zone === 'exile') && sizeOf(face);
  const name = asChip
    ? [[count > 1 && `${count} ×`, voice.name(id), size].filter(Boolean).join(' ')]
    : [voice.name(id), size, pileNote(voice, count)];
  const label = [...name, tappedNote(voice, tapped), ...tags.map(({ text }) => text)].filter(Boolean).join(', ');
  const look = { id, label, tapped, mark: mark?.state };
  if (asChip) return <Chip {...look} frame={frameOf(face)} />;
  return <SmallCard {...look} face={faceDown ? null : face} cards={game.cards} count={count} tags={tags} />;
}

/** Plain values, so that a new moment draws only the cards that it has changed. */
interface Look {
  id: ObjectId;
  label: string;
  tapped: boolean;
  mark: Mark['state'] | undefined;
}

const useButton = ({ id, tapped, mark }: Look) => ({
  'aria-pressed': mark && mark !== 'legal' ? true : undefined,
  'data-mark': mark,
  'data-tapped': tapped || undefined,
  ...useCardHandlers(id),
});

const Chip = memo(function Chip({ frame, ...look }: Look & { frame: string }) {
  return (
    <button type="button" className={clsx(faceStyles.coloured, styles.chip)} data-frame={frame} {...useButton(look)}>
      {look.label}
    </button>
  );
});

interface SmallCardProps extends Look {
  face: Face | null;
  cards: CardSource;
  count: number;
  tags: readonly Tag[];
}

const SmallCard = memo(function SmallCard({ face, cards, count, tags, ...look }: SmallCardProps) {
  return (
    <button type="button" className={styles.card} data-pile={count > 1 || undefined} {...useButton(look)}>
      <span className="spoken">{look.label}</span>
      <span className={styles.body} aria-hidden="true">
        {face ? <CardFace face={face} cards={cards} /> : <CardBack />}
      </span>
      {count > 1 && (
        <span className={styles.count} aria-hidden="true">
          ×{count}
        </span>
      )}
      {tags.length > 0 && (
        <span className={styles.tags} aria-hidden="true">
          {tags.map(({ text, tone }) => (
            <span key={text} data-tone={tone}>
              {text}
            </span>
          ))}
        </span>
      )}
    </button>
  );
});
