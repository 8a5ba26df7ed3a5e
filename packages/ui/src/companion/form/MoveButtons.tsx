import { ArrowDown, ArrowUp } from 'lucide-react';
import { Button } from '../../base/Button.tsx';
import { useTranslate } from '../../base/locale.tsx';
import { msg } from '../../text/index.ts';

const UP = msg('Move {player} up', '{player} nach oben');
const DOWN = msg('Move {player} down', '{player} nach unten');

interface Props {
  name: string;
  index: number;
  count: number;
  /** Swaps the player at this index with the next. */
  onSwap: (index: number) => void;
}

export function MoveButtons({ name, index, count, onSwap }: Props) {
  const t = useTranslate();
  return (
    <>
      <Button aria-label={t(UP, { player: name })} disabled={index === 0} onClick={() => onSwap(index - 1)}>
        <ArrowUp />
      </Button>
      <Button aria-label={t(DOWN, { player: name })} disabled={index >= count - 1} onClick={() => onSwap(index)}>
        <ArrowDown />
      </Button>
    </>
  );
}
