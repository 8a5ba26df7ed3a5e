import type { KeyboardEvent, SyntheticEvent } from 'react';

/** The handlers that ask "why?" of an element: a right click, a long press, or the question mark. */
export const inspecting = (inspect: () => void) => ({
  onContextMenu(event: SyntheticEvent) {
    event.preventDefault();
    inspect();
  },
  onKeyDown: ({ key }: KeyboardEvent) => key === '?' && inspect(),
});
