import { ChevronDown } from 'lucide-react';
import { Button } from '../base/Button.tsx';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { Segmented } from '../base/Segmented.tsx';
import type { Depth } from '../session/stops.ts';
import { LOCALES, type Locale, msg } from '../text/index.ts';
import styles from './Header.module.css';
import { useShell } from './shell.ts';
import { ToolBar } from './ToolBar.tsx';
import { TOOLS } from './tools.ts';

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
}

export function Header({ title, depth, onDepth, onLocale }: Props) {
  const t = useTranslate();
  const { show } = useShell();
  const preferences = (
    <>
      {' '}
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
    </>
  );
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
        aria-label={`${t(TOOLS.gallery.title)}: ${title}`}
        onClick={() => show('gallery')}
      >
        <span>{title}</span> <ChevronDown />
      </Button>
      <ToolBar>
        <div className={styles.inMenu}>{preferences}</div>
      </ToolBar>
      <div className={styles.inBar}>{preferences}</div>
    </header>
  );
}
