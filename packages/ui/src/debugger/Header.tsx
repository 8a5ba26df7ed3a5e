import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { Segmented } from '../base/Segmented.tsx';
import { LOCALES, msg } from '../text/index.ts';
import styles from './Header.module.css';
import { DEPTHS, type Preferences } from './preferences.ts';

export const SITUATIONS = msg('Situations', 'Situationen');
const TEXT = {
  depth: msg('Depth', 'Tiefe'),
  judge: msg('Judge', 'Judge'),
  developer: msg('Developer', 'Entwickler'),
  language: msg('Language', 'Sprache'),
};

interface Props {
  title: string;
  preferences: Preferences;
  onSituations?: () => void;
  /** The tools. A phone has no room for the preferences, so it is given them for its menu. */
  tools?: (preferences: ReactNode) => ReactNode;
}

export function Header({ title, preferences: { depth, setDepth, locale, setLocale }, onSituations, tools }: Props) {
  const t = useTranslate();
  const switches = (
    <>
      <Segmented
        label={t(TEXT.depth)}
        value={depth}
        options={DEPTHS.map((each) => [each, t(TEXT[each])])}
        onChange={setDepth}
      />
      <Segmented
        label={t(TEXT.language)}
        value={locale}
        options={LOCALES.map((each) => [each, each.toUpperCase()])}
        onChange={setLocale}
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
      <Button className={styles.situation} aria-label={`${t(SITUATIONS)}: ${title}`} onClick={onSituations}>
        <span>{title || t(SITUATIONS)}</span> <ChevronDown />
      </Button>
      {tools?.(<div className={styles.inMenu}>{switches}</div>)}
      <div className={styles.inBar}>{switches}</div>
    </header>
  );
}
