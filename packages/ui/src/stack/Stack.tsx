import { useScene } from '../base/scene.tsx';
import { msg, ZONES } from '../text/index.ts';
import type { Reordering } from './Reorder.tsx';
import styles from './Stack.module.css';
import { StackItem } from './StackItem.tsx';
import { WaitingTriggers } from './WaitingTriggers.tsx';

const EMPTY = msg('The stack is empty.', 'Der Stapel ist leer.');

/** Top first, below the triggers that will go on top of it. */
export function Stack({ reordering }: { reordering?: Reordering }) {
  const { game, voice } = useScene();
  const { stack } = game.state;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div className={styles.stack} tabIndex={0}>
      <WaitingTriggers reordering={reordering} />
      {stack.length === 0 ? (
        <p className={styles.empty}>{voice.t(EMPTY)}</p>
      ) : (
        <ol aria-label={voice.t(ZONES.stack)}>
          {[...stack.entries()].reverse().map(([height, id]) => (
            <StackItem key={height} id={id} reordering={reordering} />
          ))}
        </ol>
      )}
    </div>
  );
}
