import { useEffect } from 'react';
import { Button } from '../base/Button.tsx';
import { LocaleProvider } from '../base/locale.tsx';
import { Segmented } from '../base/Segmented.tsx';
import { usePreference } from '../debugger/preferences.ts';
import { LOCALES, msg, translate } from '../text/index.ts';
import styles from './Companion.module.css';
import { exportGame } from './saving/download.ts';
import { useGames } from './saving/useGames.ts';
import { Home } from './setup/Home.tsx';
import { EXPORT } from './sheets/MenuSheet.tsx';
import { TableScreen } from './TableScreen.tsx';

const LANGUAGE = msg('Language', 'Sprache');
const UNSAVED = msg(
  'Not saved: this browser’s storage is full or blocked. Keep the page open, or export.',
  'Nicht gespeichert: Der Speicher des Browsers ist voll oder gesperrt. Lass die Seite offen oder exportiere.',
);

const browserLanguage = () => navigator.language.slice(0, 2);

/** The whole page: set-up, play and past games. */
export function Companion() {
  const [locale, setLocale] = usePreference('locale', LOCALES, browserLanguage);
  useEffect(() => document.documentElement.setAttribute('lang', locale), [locale]);
  const games = useGames();
  const { screen, current } = games;
  const languages = LOCALES.map((each) => [each, each.toUpperCase()] as const);
  const settings = (
    <Segmented label={translate(locale, LANGUAGE)} value={locale} options={languages} onChange={setLocale} />
  );
  return (
    <LocaleProvider locale={locale}>
      <div className={styles.page} data-screen={screen}>
        {current && !games.isSaved && (
          <p role="alert" className={styles.unsaved}>
            {translate(locale, UNSAVED)}
            <Button onClick={() => exportGame(current.game.evening)}>{translate(locale, EXPORT)}</Button>
          </p>
        )}
        {screen === 'home' && <Home games={games} settings={settings} />}
        {screen === 'table' && current && (
          <TableScreen
            game={current.game}
            firstSheet={current.game.evening.steps.length === 0 ? { is: 'opening' } : null}
            settings={settings}
            onLeave={games.leave}
          />
        )}
      </div>
    </LocaleProvider>
  );
}
