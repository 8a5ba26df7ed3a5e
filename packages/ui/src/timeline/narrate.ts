import { type CardSource, type GameState, type Note, type Payment, slotOf } from '@uhrwerk/engine';
import { ANNOUNCED, IDLE_REASONS, LEGAL } from '../casting/progress.ts';
import { isInsideManaAbility, type Stretch } from '../session/stops.ts';
import type { Microstep } from '../session/timeline.ts';
import {
  type CastingState,
  capitalized,
  describeNote,
  describePaid,
  describeTotal,
  isWorthTelling,
  type Locale,
  msg,
  voiceOf,
} from '../text/index.ts';

const UNTAP = msg('{n} permanents untap.', '{n} bleibende Karten enttappen.');
const MOST_NAMED = 3;

const isUntapping = (note: Note): boolean => note.kind === 'event' && note.event.type === 'untap';

/** What a mana ability adds says all: that it was activated, and its land tapped, goes without saying. */
const isPartOfMakingMana = (note: Note, microstep: Microstep): boolean =>
  note.kind === 'event' && ['tap', 'activate'].includes(note.event.type) && isMakingMana(microstep);

const isMakingMana = (microstep: Microstep): boolean =>
  microstep.position === 'casting.mana' ||
  isInsideManaAbility(microstep) ||
  microstep.state.frames.some((frame) => frame.kind === 'proposal' && frame.action === 'manaAbility');

/** The payments say these better. */
const isAnswerOnPayment = (note: Note): boolean =>
  note.kind === 'answer' && ['mana', 'pay'].includes(note.question.kind);

/** What happened in a stretch, as sentences. */
export function narrate(locale: Locale, cards: CardSource, { before, microsteps }: Stretch): string[] {
  const sentences = microsteps.flatMap((microstep, index) => {
    const { state, notes, position } = microstep;
    const voice = voiceOf(locale, { state, cards });
    const isLockedIn = position === 'casting.cost' && index === microsteps.length - 1;
    const paid = position === 'casting.pay' ? paidSince((microsteps[index - 1] ?? before).state, state) : [];
    const untapped = position === 'turn.untap' ? notes.filter(isUntapping).length : 0;
    const isSummed = untapped > MOST_NAMED;
    return [
      ...(isSummed ? [voice.t(UNTAP, { n: untapped })] : []),
      ...paid
        .filter(({ component }) => component.kind !== 'tapSelf' || !isMakingMana(microstep))
        .map((payment) => describePaid(voice, payment)),
      ...notes
        .filter((note) => !isSummed || !isUntapping(note))
        .filter((note) => isWorthTelling(note) && !isPartOfMakingMana(note, microstep) && !isAnswerOnPayment(note))
        .map((note) => describeNote(voice, note)),
      ...(isLockedIn ? describeTotal(voice, state) : []),
    ];
  });
  return sentences.length > 0 ? withoutRepeats(sentences) : quietStep(locale, cards, microsteps.at(-1) as Microstep);
}

/** A step of casting in which nothing has happened is told too. */
function quietStep(locale: Locale, cards: CardSource, { position, state, question, refusal }: Microstep): string[] {
  const [chart, step] = position.split('.') as [string, CastingState];
  const frame = state.frames.at(-1);
  if (chart !== 'casting' || question || refusal || frame?.kind !== 'proposal') return [];
  const { t, name } = voiceOf(locale, { state, cards });
  if (step === 'announce')
    return [t(ANNOUNCED, { action: frame.action, player: name(frame.player), card: name(frame.source) })];
  if (step === 'legality') return [t(LEGAL)];
  const reason = step !== 'mana' && step !== 'pay' && IDLE_REASONS[step];
  return reason ? [`${capitalized(t(reason))}.`] : [];
}

/** What the innermost cast has paid between two states. */
function paidSince(before: GameState, after: GameState): readonly Payment[] {
  const slot = slotOf(after.frames.at(-1)?.object ?? 0);
  const paymentsIn = ({ objects }: GameState) => objects[slot]?.spell?.payments ?? [];
  return paymentsIn(after).slice(paymentsIn(before).length);
}

/** "3 × Mountain adds {R}." */
function withoutRepeats(sentences: readonly string[]): string[] {
  const runs: { sentence: string; times: number }[] = [];
  for (const sentence of sentences) {
    const last = runs.at(-1);
    if (last?.sentence === sentence) last.times++;
    else runs.push({ sentence, times: 1 });
  }
  return runs.map(({ sentence, times }) => (times > 1 ? `${times} × ${sentence}` : sentence));
}
