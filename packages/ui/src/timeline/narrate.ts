import type { CardSource, Note } from '@uhrwerk/engine';
import type { Microstep } from '../session/timeline.ts';
import {
  describeNote,
  describeQuestion,
  describeRefusal,
  isWorthTelling,
  type Locale,
  msg,
  voiceOf,
} from '../text/index.ts';

const TOTAL = msg('Locked in: {mana}.', 'Festgelegt: {mana}.');

/** What a mana ability adds says all: that it was activated, and its land tapped, goes without saying. */
const isPartOfMakingMana = (note: Note, { state: { frames }, position }: Microstep): boolean =>
  note.kind === 'event' &&
  ['tap', 'activate'].includes(note.event.type) &&
  (position === 'casting.mana' || frames.some((frame) => frame.kind === 'proposal' && frame.action === 'manaAbility'));

/** What happened in these microsteps, and what the last of them asks. */
export function narrate(locale: Locale, cards: CardSource, microsteps: readonly Microstep[]): string[] {
  return microsteps.flatMap((microstep) => {
    const { state, notes, refusal, question, position } = microstep;
    const voice = voiceOf(locale, { state, cards });
    const isLast = microstep === microsteps.at(-1);
    const frame = state.frames.at(-1);
    const ledger = isLast && position === 'casting.cost' && frame?.kind === 'proposal' && frame.ledger;
    return [
      ...notes
        .filter((note) => isWorthTelling(note) && !isPartOfMakingMana(note, microstep))
        .map((note) => describeNote(voice, note)),
      ...(ledger ? [voice.t(TOTAL, { mana: ledger.mana })] : []),
      ...(refusal ? [describeRefusal(voice, refusal)] : []),
      ...(isLast && question ? [describeQuestion(voice, question)] : []),
    ];
  });
}
