import type { CardSource } from '@uhrwerk/engine';
import { useLocale } from '../base/locale.tsx';
import { WithMana } from '../base/Mana.tsx';
import type { Depth, Stretch } from '../session/stops.ts';
import type { Microstep } from '../session/timeline.ts';
import { describeInput, describeQuestion, describeRefusal, stateName, voiceOf } from '../text/index.ts';
import { narrate } from './narrate.ts';
import styles from './Timeline.module.css';

export function StepRow({ stretch, cards, depth }: { stretch: Stretch; cards: CardSource; depth: Depth }) {
  const locale = useLocale();
  const { position, refusal, question, state, input } = stretch.microsteps.at(-1) as Microstep;
  const voice = voiceOf(locale, { state, cards });
  const sentences = [
    ...narrate(locale, cards, stretch),
    depth === 'developer' &&
      input &&
      input.type !== 'answer' &&
      `${describeInput(voice, input, stretch.before.question)}.`,
    refusal && describeRefusal(voice, refusal),
    question && describeQuestion(voice, question),
  ];
  return (
    <>
      <span className={styles.state} data-refused={refusal ? true : undefined}>
        {depth === 'judge' ? stateName(locale, position) : <code>{position}</code>}
      </span>{' '}
      <span className={styles.told}>
        <WithMana>{sentences.filter(Boolean).join(' ')}</WithMana>
      </span>
    </>
  );
}
