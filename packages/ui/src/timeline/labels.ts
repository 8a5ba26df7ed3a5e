import type { CardSource } from '@uhrwerk/engine';
import { askedBefore, type Move } from '../session/timeline.ts';
import { capitalized, describeInput, describeTurn, type Locale, msg, TURN_STEPS, voiceOf } from '../text/index.ts';

const TEXT = {
  start: msg('The starting position', 'Die Ausgangslage'),
  resolves: msg('{object} resolves', '{object} wird verrechnet'),
};

/** An action in a few words. A run of passes is named after what it leads to. */
export function actionLabel(locale: Locale, cards: CardSource, moves: readonly Move[]): string {
  const [first, last] = [moves[0], moves.at(-1)] as [Move, Move];
  const before = first.before[first.table]?.state;
  const after = last.after[last.table]?.state;
  if (!before || !after) return '';
  const voice = voiceOf(locale, { state: before, cards });
  if (first.input === null) return voice.t(TEXT.start);
  if (first.input.type === 'pass') {
    const microsteps = moves.flatMap(({ trace }) => trace);
    const resolving = microsteps.findIndex(({ position }) => position.startsWith('resolution.'));
    const { state = before } = microsteps[resolving - 1] ?? {};
    const object = resolving < 0 ? undefined : state.stack.at(-1);
    if (object !== undefined)
      return capitalized(voice.t(TEXT.resolves, { object: voiceOf(locale, { state, cards }).name(object) }));
    if (after.turn.number !== before.turn.number)
      return describeTurn(voiceOf(locale, { state: after, cards }), after.turn);
    if (after.step !== before.step) return `→ ${voice.t(TURN_STEPS[after.step])}`;
  }
  return describeInput(voice, first.input, askedBefore(first));
}
