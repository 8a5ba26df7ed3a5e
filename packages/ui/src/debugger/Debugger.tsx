import type { CardSource } from '@uhrwerk/engine';
import { Suspense, useCallback, useEffect, useMemo, useState } from 'react';
import { Dialog } from '../base/Dialog.tsx';
import { LocaleProvider } from '../base/locale.tsx';
import { PreviewProvider } from '../card/Preview.tsx';
import { type Situation, wordsOf } from '../gallery/situations.ts';
import { Session } from '../session/session.ts';
import { LOCALES, translate } from '../text/index.ts';
import { Bench } from './Bench.tsx';
import styles from './Debugger.module.css';
import { Header } from './Header.tsx';
import { usePreference } from './preferences.ts';
import { SERVICES } from './services.ts';
import { type Shell, ShellContext } from './shell.ts';
import { TOOLS } from './tools.ts';

const DEPTHS = ['judge', 'developer'] as const;
const browserLanguage = () => navigator.language.slice(0, 2);

interface Props {
  cards: CardSource;
  /** It opens on the first. */
  situations: readonly Situation[];
}

export function Debugger({ cards: firstCards, situations }: Props) {
  const [locale, setLocale] = usePreference('locale', LOCALES, browserLanguage);
  const [depth, setDepth] = usePreference('depth', DEPTHS);
  const [cards, setCards] = useState(firstCards);
  const [shown, show] = useState<string | null>(null);
  const [isLive, setLive] = useState(false);
  const [{ session, visit }, setOpened] = useState(() => ({
    session: new Session((situations[0] as Situation).scenario, { cards }),
    visit: 0,
  }));
  useEffect(() => setLive(true), []);
  useEffect(() => document.documentElement.setAttribute('lang', locale), [locale]);

  const open = useCallback<Shell['open']>(
    (scenario, itsCards = cards) => {
      const session = new Session(scenario, { cards: itsCards });
      setOpened(({ visit }) => ({ session, visit: visit + 1 }));
      show(null);
    },
    [cards],
  );
  const shell = useMemo(
    () => ({ session, depth, situations, cards, setCards, open, show }),
    [session, depth, situations, cards, open],
  );
  const [, tool] = Object.entries(TOOLS).find(([key]) => key === shown) ?? [];

  return (
    <LocaleProvider locale={locale}>
      <ShellContext value={shell}>
        <PreviewProvider>
          <div className={styles.page} aria-busy={!isLive}>
            <Header
              title={wordsOf(locale, session.scenario).title ?? ''}
              depth={depth}
              onDepth={setDepth}
              onLocale={setLocale}
            />
            {isLive &&
              Object.entries(SERVICES).map(([key, Service]) => (
                <Suspense key={key}>
                  <Service />
                </Suspense>
              ))}
            <Bench key={visit} session={session} depth={depth} />
          </div>
          {tool && (
            <Suspense key={shown}>
              <Dialog title={translate(locale, tool.title)} wide={tool.wide} onClose={() => show(null)}>
                <tool.Body />
              </Dialog>
            </Suspense>
          )}
        </PreviewProvider>
      </ShellContext>
    </LocaleProvider>
  );
}
