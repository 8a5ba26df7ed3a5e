import type { CardSource } from '@uhrwerk/engine';
import { starterCards } from '@uhrwerk/engine/starter';

/** The cards of every command. */
export const loadCards = (): CardSource => starterCards;
