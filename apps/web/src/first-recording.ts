import { starterCards } from '@uhrwerk/engine/starter';
import { type GalleryEntry, gallery } from '@uhrwerk/scenario/gallery';
import { record } from '@uhrwerk/ui/first-look/record';

export const firstRecording = (): string => record((gallery[0] as GalleryEntry).scenario, starterCards);
