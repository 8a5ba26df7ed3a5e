import type { CardSource } from '@uhrwerk/engine';
import { lazy, Suspense, useEffect, useState } from 'react';
import { Dialog } from '../base/Dialog.tsx';
import { LocaleProvider } from '../base/locale.tsx';
import { PreviewProvider } from '../card/Preview.tsx';
import { Gallery } from '../gallery/Gallery.tsx';
import { type Situation, wordsOf } from '../gallery/situations.ts';
import { Session } from '../session/session.ts';
import { LOCALES, translate } from '../text/index.ts';
import { Bench } from './Bench.tsx';
import { Credits } from './Credits.tsx';
import styles from './Debugger.module.css';
import { DIALOGS, Header } from './Header.tsx';
import { usePreference } from './preferences.ts';
import { StateExplanation } from './StateExplanation.tsx';

// The bots come with it, and the first step needs neither.
const NewGame = lazy(async () => ({ default: (await import('../new-game/NewGame.tsx')).NewGame }));

const DEPTHS = ['judge', 'developer'] as const;
const browserLanguage = () => navigator.language.slice(0, 2);

interface Props {
  cards: CardSource;
  /** It opens on the first. */
  situations: readonly Situation[];
}

export function Debugger({ cards, situations }: Props) {
  const [locale, setLocale] = usePreference('locale', LOCALES, browserLanguage);
  const [depth, setDepth] = usePreference('depth', DEPTHS);
  const [dialog, setDialog] = useState<keyof typeof DIALOGS | null>(null);
  const [{ session, visit }, setOpened] = useState(() => ({
    session: new Session((situations[0] as Situation).scenario, { cards }),
    visit: 0,
  }));
  useEffect(() => document.documentElement.setAttribute('lang', locale), [locale]);

  const start = (session: Session) => {
    setOpened({ session, visit: visit + 1 });
    setDialog(null);
  };
  const open = ({ scenario }: Situation) => start(new Session(scenario, { cards }));

  return (
    <LocaleProvider locale={locale}>
      <PreviewProvider>
        <div className={styles.page}>
          <Header
            title={wordsOf(locale, session.scenario).title ?? ''}
            depth={depth}
            onDepth={setDepth}
            onLocale={setLocale}
            onDialog={setDialog}
          />
          <Bench
            key={visit}
            session={session}
            depth={depth}
            explain={(state, close) => (
              <StateExplanation state={state} cards={cards} situations={situations} onOpen={open} onClose={close} />
            )}
          />
        </div>
        {dialog && (
          <Dialog
            title={translate(locale, DIALOGS[dialog])}
            wide={dialog === 'gallery'}
            onClose={() => setDialog(null)}
          >
            {dialog === 'gallery' && <Gallery situations={situations} current={session.scenario} onOpen={open} />}
            {dialog === 'newGame' && (
              <Suspense>
                <NewGame cards={cards} onStart={start} />
              </Suspense>
            )}
            {dialog === 'credits' && <Credits />}
          </Dialog>
        )}
      </PreviewProvider>
    </LocaleProvider>
  );
}
