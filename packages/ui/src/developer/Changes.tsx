import type { GameState } from '@uhrwerk/engine';
import { msg, type Voice, ZONES } from '../text/index.ts';
import { type Change, difference } from './difference.ts';
import styles from './Transition.module.css';
import { Value } from './Value.tsx';

export const NONE = msg('none', 'keine');
const MORE = msg('and {n} more', 'und {n} weitere');
const MOST_SHOWN = 80;

/** The difference between two states, grouped by the object or player that it is about. */
export function Changes({ before, after, voice }: { before: GameState; after: GameState; voice: Voice }) {
  const changes = difference(before, after);
  if (changes.length === 0) return <i>{voice.t(NONE)}</i>;
  const groups = Map.groupBy(changes.slice(0, MOST_SHOWN), (change) => ownerOf(voice, after, change));
  return (
    <>
      {[...groups].map(([owner, own]) => (
        <div key={owner} className={styles.group}>
          {owner && <code data-owner>{owner}</code>}
          {own.map(({ path, before, after }) => (
            <div key={path.join('.')} className={styles.change}>
              <code>{path.slice(owner ? 2 : 0).join('.')}</code>
              {isSomething(before) && (
                <del>
                  <Value value={named(voice, path, before)} />
                </del>
              )}
              {isSomething(after) && (
                <ins>
                  <Value value={named(voice, path, after)} />
                </ins>
              )}
            </div>
          ))}
        </div>
      ))}
      {changes.length > MOST_SHOWN && <i>{voice.t(MORE, { n: changes.length - MOST_SHOWN })}</i>}
    </>
  );
}

const isSomething = (value: unknown): boolean => value !== undefined && !(Array.isArray(value) && value.length === 0);

function ownerOf({ name }: Voice, { objects }: GameState, { path: [list, index] }: Change): string {
  const isSeat = index !== undefined && (list === 'players' || list === 'seats');
  const id = isSeat ? Number(index) : list === 'objects' ? objects[Number(index)]?.id : undefined;
  return id === undefined ? '' : `${list}[${index}] ${name(id)}`;
}

/** A zone's ids as names. */
function named({ name }: Voice, path: readonly string[], value: unknown): unknown {
  const key = path.at(-1) ?? '';
  return Array.isArray(value) && (key in ZONES || key === 'sources') ? value.map(name) : value;
}
