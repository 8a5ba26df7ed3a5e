import { situations } from './gallery.generated.ts';
import type { Scenario } from './scenario.ts';

export interface GalleryEntry {
  /** The name of its file in gallery/, without the ending. */
  readonly id: string;
  readonly scenario: Scenario;
}

/** Read when the package is built, so that showing it takes no YAML parser. */
export const gallery: readonly GalleryEntry[] = situations;
