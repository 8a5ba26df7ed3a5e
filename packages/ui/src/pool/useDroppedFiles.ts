import { useEffect } from 'react';
import type { Shell } from '../debugger/shell.ts';
import type { Library } from './library.ts';

const DECKLIST = /\.(txt|dek|dec|dck|cod|csv|tsv|mwdeck)$/i;

/** Takes the files that are dropped on the page and that nothing else wants: decklists, and else card files. */
export function useDroppedFiles(library: Library, show: Shell['show']): void {
  useEffect(() => {
    async function openDecks(files: readonly File[]) {
      (await import('../decks/deck-file.ts')).droppedDecks.push(...files);
      show('decks', String(Date.now()));
    }
    function onDrop(event: DragEvent) {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (event.defaultPrevented || files.length === 0) return;
      event.preventDefault();
      const { decks, cards = [] } = Object.groupBy(files, ({ name }) => (DECKLIST.test(name) ? 'decks' : 'cards'));
      for (const file of cards) void library.addFile(file);
      if (decks) void openDecks(decks);
    }
    const onDragOver = (event: DragEvent) => event.dataTransfer?.types.includes('Files') && event.preventDefault();
    const listening = new AbortController();
    addEventListener('dragover', onDragOver, listening);
    addEventListener('drop', onDrop, listening);
    return () => listening.abort();
  }, [library, show]);
}
