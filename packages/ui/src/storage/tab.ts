import { stored } from '../debugger/preferences.ts';

/** `game` is the id of what this tab works on. `opening` is set while that is being opened again. */
type Key = 'game' | 'opening';

/** What a tab knows across a reload. Where storage is blocked, that is nothing. */
export const recall = (key: Key): string | null => stored('sessionStorage', (tab) => tab.getItem(`uhrwerk.${key}`));

export function remember(key: Key, value: string): void {
  stored('sessionStorage', (tab) => tab.setItem(`uhrwerk.${key}`, value));
}
