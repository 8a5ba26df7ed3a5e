import { objectAt } from '@uhrwerk/engine';
import { useSyncExternalStore } from 'react';
import { useScene } from '../base/scene.tsx';
import { Sentences } from '../casting/Sentences.tsx';
import { microstepsUpTo } from '../session/stops.ts';
import type { Cursor, Move } from '../session/timeline.ts';
import { describeTargets } from '../stack/targets.ts';
import { msg } from '../text/index.ts';
import { narrate } from '../timeline/narrate.ts';

const ON_TOP = msg('Top of the stack: {object}.', 'Oben auf dem Stapel: {object}.');
const MOST_SENTENCES = 3;

/** As in `Panels.module.css`. */
const hasTabs = () => matchMedia('(width < 1000px)').matches;

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

/** Where the timeline and the stack are behind tabs: what the last passes have led to, and what resolves next. */
export function Recap({ line, cursor }: { line: readonly Move[]; cursor: Cursor }) {
  const { game, voice } = useScene();
  if (!useSyncExternalStore(onResize, hasTabs, () => false)) return null;
  const microsteps = cursor.move.input?.type === 'pass' ? microstepsUpTo(line, cursor) : [];
  const [before] = microsteps;
  const told = before ? narrate(voice.locale, game.cards, { before, microsteps }) : [];
  const waiting = game.state.stack.slice(-1).map((id) => {
    const { spell } = objectAt(game, id);
    const targets = spell && describeTargets(voice, spell).join(', ');
    return voice.t(ON_TOP, { object: [voice.name(id), targets].filter(Boolean).join(' → ') });
  });
  return <Sentences>{[...told.slice(-MOST_SENTENCES), ...waiting]}</Sentences>;
}
