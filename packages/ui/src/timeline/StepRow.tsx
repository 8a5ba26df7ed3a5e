import type { CardSource } from '@uhrwerk/engine';
import { useLocale } from '../base/locale.tsx';
import { WithMana } from '../base/Mana.tsx';
import type { Depth } from '../session/stops.ts';
import type { Microstep } from '../session/timeline.ts';
import { stateName } from '../text/index.ts';
import { narrate } from './narrate.ts';
import styles from './Timeline.module.css';

interface Props {
  /** Those since the stop before, ending with this stop's own. */
  microsteps: readonly Microstep[];
  cards: CardSource;
  depth: Depth;
}

export function StepRow({ microsteps, cards, depth }: Props) {
  const locale = useLocale();
  const { position, refusal } = microsteps.at(-1) as Microstep;
  return (
    <>
      <span className={styles.state} data-refused={refusal ? true : undefined}>
        {depth === 'judge' ? stateName(locale, position) : <code>{position}</code>}
      </span>
      <span className={styles.told}>
        <WithMana>{narrate(locale, cards, microsteps).join(' ')}</WithMana>
      </span>
    </>
  );
}
