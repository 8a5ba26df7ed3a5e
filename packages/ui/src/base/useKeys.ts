import { useEffect, useEffectEvent } from 'react';

/** Keys that work anywhere on the page, but in a dialog or a field. */
export function useKeys(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const act = Object.hasOwn(actions, event.key) && actions[event.key];
    // A radio button keeps the keyboard's focus after a click, and has the up and down keys for itself.
    const hasOwnUse = (event.target as Element).closest(
      'dialog, select, textarea, [contenteditable], input:not([type="radio"])',
    );
    if (!act || hasOwnUse || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}
