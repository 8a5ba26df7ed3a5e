import { ChevronDown, Info, Plus } from 'lucide-react';
import { Button } from '../base/Button.tsx';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { Segmented } from '../base/Segmented.tsx';
import type { Depth } from '../session/stops.ts';
import { LOCALES, type Locale, msg } from '../text/index.ts';
import styles from './Header.module.css';

export const DIALOGS = {
  gallery: msg('Situations', 'Situationen'),
  newGame: msg('New game', 'Neues Spiel'),
  credits: msg('About Uhrwerk', 'Über Uhrwerk'),
};

const TEXT = {
  depth: msg('Depth', 'Tiefe'),
  judge: msg('Judge', 'Judge'),
  developer: msg('Developer', 'Entwickler'),
  language: msg('Language', 'Sprache'),
};

interface Props {
  title: string;
  depth: Depth;
  onDepth: (depth: Depth) => void;
  onLocale: (locale: Locale) => void;
  onDialog: (dialog: keyof typeof DIALOGS) => void;
}

export function Header({ title, depth, onDepth, onLocale, onDialog }: Props) {
  const t = useTranslate();
  return (
    <header className={styles.header}>
      <h1>
        <svg viewBox="-16 -16 32 32" aria-hidden="true">
          <circle r="13" strokeWidth="4" strokeDasharray="5 5.21" />
          <circle r="10.5" strokeWidth="2.5" />
          <path d="M0-6V0l4 3" strokeWidth="2" strokeLinecap="round" />
        </svg>
        <span>Uhrwerk</span>
      </h1>
      <Button
        className={styles.situation}
        aria-label={`${t(DIALOGS.gallery)}: ${title}`}
        onClick={() => onDialog('gallery')}
      >
        <span>{title}</span> <ChevronDown />
      </Button>
      <div className={styles.tools}>
        <Button tone="quiet" className={styles.newGame} onClick={() => onDialog('newGame')}>
          <Plus /> <span>{t(DIALOGS.newGame)}</span>
        </Button>
        <Segmented
          label={t(TEXT.depth)}
          value={depth}
          options={[
            ['judge', t(TEXT.judge)],
            ['developer', t(TEXT.developer)],
          ]}
          onChange={onDepth}
        />
        <Segmented
          label={t(TEXT.language)}
          value={useLocale()}
          options={LOCALES.map((locale) => [locale, locale.toUpperCase()])}
          onChange={onLocale}
        />
        <Button tone="quiet" aria-label={t(DIALOGS.credits)} onClick={() => onDialog('credits')}>
          <Info />
        </Button>
      </div>
    </header>
  );
}
