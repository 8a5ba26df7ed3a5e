import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../base/Button.tsx';
import { useLocale, useTranslate } from '../../base/locale.tsx';
import { msg } from '../../text/index.ts';
import formStyles from '../form/form.module.css';
import type { Games } from '../saving/useGames.ts';
import styles from './Home.module.css';
import { CLOCKWISE_MAGIC } from './options.ts';
import { PastGames } from './PastGames.tsx';
import { SetUp } from './SetUp.tsx';

const TEXT = {
  tagline: msg(
    'Lay this in the middle of your table. It keeps track of the arrow, the turns and the score.',
    'Leg das Gerät in die Tischmitte. Es merkt sich den Pfeil, die Züge und die Punkte.',
  ),
  back: msg('Back to the game', 'Zurück zum Spiel'),
  credit: msg(
    'A format after Thomas Behling, made endless by Mario Haßler and Manuel Büschgens. This unofficial fan page is part of',
    'Ein Format nach Thomas Behling, die Endlosform von Mario Haßler und Manuel Büschgens. Diese inoffizielle Fanseite gehört zu',
  ),
};

export function Home({ games, settings }: { games: Games; settings: ReactNode }) {
  const t = useTranslate();
  const locale = useLocale();
  return (
    <main className={styles.home}>
      <header>
        <h1>{t(CLOCKWISE_MAGIC)}</h1>
        {settings}
        <p className={formStyles.hint}>{t(TEXT.tagline)}</p>
        {games.current && (
          <Button onClick={games.resume}>
            <ArrowLeft /> {t(TEXT.back)}
          </Button>
        )}
      </header>
      <SetUp earlier={games.shelf} onStart={games.start} />
      <PastGames games={games.shelf} onOpen={games.open} onDelete={games.delete} onImport={games.import} />
      {games.fault && (
        <p role="alert" className={formStyles.fault} ref={(alert) => alert?.scrollIntoView({ block: 'nearest' })}>
          {games.fault(locale)}
        </p>
      )}
      <p className={formStyles.hint}>
        {t(TEXT.credit)} <a href="./">Uhrwerk</a>.
      </p>
    </main>
  );
}
