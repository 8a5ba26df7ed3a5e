import { Menu, RotateCw } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { msg } from '../text/index.ts';
import { useShell } from './shell.ts';
import styles from './ToolBar.module.css';
import { TOOLS, type Tool } from './tools.ts';

const MENU = msg('Menu', 'Menü');
const COMPANION = msg('Table companion', 'Tischbegleiter');

/** The buttons of the tools: a few at hand, and the rest in a menu, above its `children`. */
export function ToolBar({ children }: { children: ReactNode }) {
  const t = useTranslate();
  const { show } = useShell();
  const menu = useId();
  const buttonsAt = (wanted: Tool['place']) =>
    Object.entries(TOOLS)
      .filter(([, { place }]) => place === wanted)
      .map(([key, { title, icon: Icon }]) => (
        <Button key={key} tone="quiet" aria-label={t(title)} onClick={() => show(key)}>
          <Icon /> <span>{t(title)}</span>
        </Button>
      ));
  return (
    <div className={styles.bar}>
      {buttonsAt('bar')}
      <Button tone="quiet" className={styles.opener} aria-label={t(MENU)} popoverTarget={menu}>
        <Menu /> <span>{t(MENU)}</span>
      </Button>
      <div id={menu} popover="auto" className={styles.menu}>
        {buttonsAt('menu')}
        <a href="table">
          <RotateCw /> {t(COMPANION)}
        </a>
        {children}
      </div>
    </div>
  );
}
