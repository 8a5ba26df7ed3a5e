import { useTranslate } from '../base/locale.tsx';
import { msg } from '../text/index.ts';
import styles from './Debugger.module.css';

const REPLAYING = msg('Replaying the game', 'Das Spiel wird nachgespielt');

/** While a long link or saved game opens. `share` is from 0 to 1. */
export function ReplayProgress({ share }: { share: number }) {
  return (
    <label className={styles.progress}>
      {useTranslate()(REPLAYING)} <progress value={share} />
    </label>
  );
}
