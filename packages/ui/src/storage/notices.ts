import type { LinkProblem } from '@uhrwerk/scenario/link';
import { useSyncExternalStore } from 'react';
import type { SavedGame } from './store.ts';

/** Something about saving or opening that a person has to know. */
export type Notice =
  | { readonly kind: 'unsaved'; readonly cause: 'full' | 'blocked'; readonly latest: () => SavedGame }
  | { readonly kind: 'unwritable'; readonly detail: string }
  | { readonly kind: 'unopened'; readonly from: 'link' | 'file' | 'saved' | 'editor'; readonly problem: Problem };

export type Problem =
  Omit<LinkProblem, 'ok'> | { readonly problem: 'encoding' | 'noGame' | 'brokeBefore'; readonly detail?: string };

let notices: readonly Notice[] = [];
const listeners = new Set<() => void>();

function set(next: readonly Notice[]): void {
  notices = next;
  for (const listener of listeners) listener();
}

/** It takes the place of any other of its kind. */
export const notify = (notice: Notice): void => set([...notices.filter(({ kind }) => kind !== notice.kind), notice]);

export function withdraw(kind: Notice['kind']): void {
  if (notices.some((notice) => notice.kind === kind)) set(notices.filter((notice) => notice.kind !== kind));
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useNotices = (): readonly Notice[] => useSyncExternalStore(subscribe, () => notices);
