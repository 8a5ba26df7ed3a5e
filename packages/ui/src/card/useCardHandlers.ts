import { characteristicsOf, type ObjectId } from '@uhrwerk/engine';
import { type KeyboardEvent, type PointerEvent, type SyntheticEvent, use, useMemo } from 'react';
import { isSecret, useLatestScene } from '../base/scene.tsx';
import { PreviewContext } from './Preview.tsx';

/** What the pointer and the keyboard do with an object. Where nothing explains it, a long press previews it. */
export function useCardHandlers(id: ObjectId) {
  const latest = useLatestScene();
  const show = use(PreviewContext);
  return useMemo(() => {
    function preview({ currentTarget }: SyntheticEvent): void {
      const { game } = latest();
      const beside = currentTarget.getBoundingClientRect();
      show(isSecret(latest(), id) ? null : { face: characteristicsOf(game, id), cards: game.cards, beside });
    }
    return {
      onClick: () => latest().click(id),
      onPointerEnter: (event: PointerEvent) => event.pointerType === 'mouse' && preview(event),
      onPointerLeave: (event: PointerEvent) => event.pointerType === 'mouse' && show(null),
      onFocus: (event: SyntheticEvent) => event.currentTarget.matches(':focus-visible') && preview(event),
      onBlur: () => show(null),
      onKeyDown: ({ key }: KeyboardEvent) => key === '?' && latest().inspect?.(id),
      onContextMenu(event: SyntheticEvent) {
        event.preventDefault();
        const { inspect } = latest();
        if (inspect) inspect(id);
        else preview(event);
      },
    };
  }, [id, latest, show]);
}
