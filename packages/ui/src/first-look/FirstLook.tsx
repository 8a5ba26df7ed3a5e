import { type ComponentType, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { LocaleProvider } from '../base/locale.tsx';
import { WithMana } from '../base/Mana.tsx';
import { SceneProvider } from '../base/scene.tsx';
import briefStyles from '../debugger/Brief.module.css';
import pageStyles from '../debugger/Debugger.module.css';
import { Dock } from '../debugger/Dock.tsx';
import { Header } from '../debugger/Header.tsx';
import { Panels } from '../debugger/Panels.tsx';
import { type Preferences, usePreferences } from '../debugger/preferences.ts';
import { wordsOf } from '../gallery/words.ts';
import type { Cursor } from '../session/timeline.ts';
import { Table } from '../table/Table.tsx';
import { msg, translate } from '../text/index.ts';
import { RecordedReplay } from './recording.ts';

const NOT_LOADED = msg(
  'The rules could not be loaded, so this situation can only be stepped through. Reload the page to try again.',
  'Die Regeln ließen sich nicht laden, daher kannst du diese Situation nur durchgehen. Lade die Seite neu.',
);

/** What the debugger takes over from the first look. */
export interface Handover {
  readonly preferences: Preferences;
  /** How far the user has stepped meanwhile. */
  readonly reached: Cursor;
}

interface Props {
  /** The first situation, from `record`. */
  recording: string;
  load: () => Promise<{ default: ComponentType<Handover> }>;
}

/** The rules are most of the page's code. While they load, the first situation can be stepped through as recorded. */
export function FirstLook({ recording, load }: Props) {
  const preferences = usePreferences();
  const [replay] = useState(() => new RecordedReplay(recording));
  const [loaded, setLoaded] = useState<{ default: ComponentType<Handover> } | 'failed' | null>(null);
  useEffect(() => {
    load().then(setLoaded, () => setLoaded('failed'));
  }, [load]);
  if (loaded && loaded !== 'failed') return <loaded.default preferences={preferences} reached={replay.view().cursor} />;
  return (
    <LocaleProvider locale={preferences.locale}>
      <RecordedBench replay={replay} preferences={preferences} hasFailed={loaded === 'failed'} />
    </LocaleProvider>
  );
}

function RecordedBench(props: { replay: RecordedReplay; preferences: Preferences; hasFailed: boolean }) {
  const { replay, preferences, hasFailed } = props;
  const { locale, depth } = preferences;
  const view = useSyncExternalStore(replay.subscribe, replay.view, replay.view);
  const moment = useMemo(() => replay.momentAt(view), [replay, view]);
  const { title = '', note = '' } = wordsOf(locale, replay.scenario);
  return (
    <div className={pageStyles.page} aria-busy={!hasFailed}>
      <Header title={title} preferences={preferences} />
      <SceneProvider game={moment.game}>
        <Panels
          replay={replay}
          moment={moment}
          depth={depth}
          table={
            <>
              <p className={briefStyles.brief}>
                <WithMana>{note}</WithMana>
              </p>
              <Table />
            </>
          }
          dock={
            <Dock replay={replay} moment={moment} depth={depth}>
              {hasFailed && <p role="alert">{translate(locale, NOT_LOADED)}</p>}
            </Dock>
          }
        />
      </SceneProvider>
    </div>
  );
}
