import type { CardSource } from '@uhrwerk/engine';
import type { Scenario } from '@uhrwerk/scenario/run';
import { Suspense, startTransition, useCallback, useMemo, useRef, useState } from 'react';
import { Dialog } from '../base/Dialog.tsx';
import { LocaleProvider } from '../base/locale.tsx';
import { PreviewProvider } from '../card/Preview.tsx';
import { BreakpointsProvider } from '../developer/BreakpointsProvider.tsx';
import type { Handover } from '../first-look/FirstLook.tsx';
import type { Situation } from '../gallery/situations.ts';
import { wordsOf } from '../gallery/words.ts';
import { growingCards } from '../session/growing-cards.ts';
import { playGradually } from '../session/opening.ts';
import { Session } from '../session/session.ts';
import { translate } from '../text/index.ts';
import { Bench } from './Bench.tsx';
import styles from './Debugger.module.css';
import { Header } from './Header.tsx';
import { ReplayProgress } from './ReplayProgress.tsx';
import { SERVICES } from './services.ts';
import { type Shell, ShellContext } from './shell.ts';
import { ToolBar } from './ToolBar.tsx';
import { TOOLS } from './tools.ts';

interface Props extends Handover {
  cards: CardSource;
  /** It opens on the first. */
  situations: readonly Situation[];
}

export function Debugger({ cards: firstCards, situations, preferences, reached }: Props) {
  const { locale, depth } = preferences;
  const [cards, setCards] = useState(firstCards);
  const latestCards = useRef(cards);
  latestCards.current = cards;
  const [[shown, subject], setShown] = useState<Parameters<Shell['show']>>([null]);
  // Outside a transition React holds a lazy tool back for 300 ms, however soon it has loaded.
  const show = useCallback<Shell['show']>(
    (...wanted) => (wanted[0] === null ? setShown(wanted) : startTransition(() => setShown(wanted))),
    [],
  );
  const [{ session, visit }, setOpened] = useState(() => {
    const session = new Session((situations[0] as Situation).scenario, {
      cards: growingCards(cards, () => latestCards.current),
    });
    session.goTo({ ...reached, move: session.timeline.line[reached.move.depth] ?? reached.move });
    return { session, visit: 0 };
  });

  const awaited = useRef<Scenario>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const { open, load } = useMemo((): Pick<Shell, 'open' | 'load'> => {
    const growing = (itsCards: CardSource) => growingCards(itsCards, () => latestCards.current);
    function begin(session: Session): void {
      awaited.current = null;
      setOpened(({ visit }) => ({ session, visit: visit + 1 }));
      show(null);
    }
    return {
      open: (scenario, itsCards = cards) => begin(new Session(scenario, { cards: growing(itsCards) })),
      async load(scenario, itsCards) {
        const cards = growing(itsCards);
        awaited.current = scenario;
        const played = await playGradually(scenario, cards, setProgress).finally(() => setProgress(null));
        if (awaited.current === scenario) begin(new Session(scenario, { cards, played }));
      },
    };
  }, [cards, show]);
  const shell = useMemo(
    () => ({ session, isFirstVisit: visit === 0, depth, situations, cards, setCards, open, load, show, subject }),
    [session, visit, depth, situations, cards, open, load, show, subject],
  );
  const [, tool] = Object.entries(TOOLS).find(([key]) => key === shown) ?? [];

  return (
    <LocaleProvider locale={locale}>
      <ShellContext value={shell}>
        <PreviewProvider>
          <div className={styles.page} aria-busy={false}>
            <Header
              title={wordsOf(locale, session.scenario).title ?? ''}
              preferences={preferences}
              onSituations={() => show('gallery')}
              tools={(switches) => <ToolBar>{switches}</ToolBar>}
            />
            {Object.entries(SERVICES).map(([key, Service]) => (
              <Suspense key={key}>
                <Service />
              </Suspense>
            ))}
            <BreakpointsProvider isOn={depth === 'developer'}>
              <Bench key={visit} session={session} depth={depth} />
            </BreakpointsProvider>
          </div>
          {progress !== null && <ReplayProgress share={progress} />}
          <Suspense>
            {tool && (
              <Dialog key={shown} title={translate(locale, tool.title)} wide={tool.wide} onClose={() => show(null)}>
                <tool.Body />
              </Dialog>
            )}
          </Suspense>
        </PreviewProvider>
      </ShellContext>
    </LocaleProvider>
  );
}
