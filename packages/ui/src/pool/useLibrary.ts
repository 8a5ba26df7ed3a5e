import { createContext, useContext, useSyncExternalStore } from 'react';
import { library as pageLibrary } from './library.ts';

/** Stories bring a library of their own. */
export const LibraryContext = createContext(pageLibrary);

export function useLibrary() {
  const library = useContext(LibraryContext);
  return { library, ...useSyncExternalStore(library.subscribe, library.view, library.view) };
}
