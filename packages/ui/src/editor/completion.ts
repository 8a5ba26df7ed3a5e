import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import type { CardSource } from '@uhrwerk/engine';
import { foldName } from '@uhrwerk/engine/cards';
import { completionAt } from '@uhrwerk/scenario/read';
import { type Scenario, SETUP_ZONES } from '@uhrwerk/scenario/run';
import { pileOf } from '../builder/entries.ts';

/** What has been typed of a key or a name, after the count if there is one. */
const TYPED = /(?:\p{L}[\p{L}\p{N}'’ -]*)?$/u;
const CARDS_OFFERED = 20;
/** Each completion parses the text twice. */
const LONGEST_TEXT = 200_000;

export interface Names {
  readonly cards: CardSource;
  /** The last text that was one. */
  readonly scenario: Scenario;
}

export function complete({ state, pos, explicit }: CompletionContext, names: Names): CompletionResult | null {
  const line = state.doc.lineAt(pos);
  const typed = TYPED.exec(state.sliceDoc(Math.max(line.from, pos - 200), pos))?.[0] ?? '';
  if ((!typed && !explicit) || state.doc.length > LONGEST_TEXT) return null;
  const from = pos - typed.length;
  const [before, after] = [state.sliceDoc(0, from), state.sliceDoc(pos)];
  const place = completionAt(before, after);
  if (!place) return null;
  if (place.kind !== 'name') {
    const suffix = place.kind === 'key' && !after.startsWith(':') ? ': ' : '';
    return { from, options: place.options.map((label) => ({ label, apply: label + suffix })) };
  }
  const [top, , zone, , key = 'card'] = place.path;
  const isCard = top === 'players' && SETUP_ZONES.some((each) => each === zone) && key === 'card';
  if (!isCard && top !== 'script' && top !== 'turn' && key !== 'attachedTo' && key !== 'owner') return null;
  const found = isCard
    ? names.cards.search(typed, CARDS_OFFERED)
    : namesIn(names.scenario).filter((name) => foldName(name).includes(foldName(typed)));
  const count = /\d+x? $/.exec(before)?.[0] ?? '';
  const isQuoted = /["']$/.test(before.slice(0, before.length - count.length));
  const option = (label: string): Completion => ({
    label,
    apply: /[,:]/.test(label) && !isQuoted ? JSON.stringify(count + label) : count + label,
  });
  return { from: from - count.length, options: found.map(option), filter: false };
}

function namesIn({ players }: Scenario): string[] {
  const names = players.flatMap((player) => [
    player.name,
    ...SETUP_ZONES.flatMap((zone) => player[zone] ?? [])
      .map(pileOf)
      .map(({ id, card }) => id ?? card),
  ]);
  return [...new Set(names)];
}
