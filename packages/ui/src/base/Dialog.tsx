import { X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { msg } from '../text/index.ts';
import { Button } from './Button.tsx';
import styles from './Dialog.module.css';
import { useTranslate } from './locale.tsx';

export const CLOSE = msg('Close', 'Schließen');

interface Props {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: Props) {
  const t = useTranslate();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      data-wide={wide}
      aria-label={title}
      closedby="any"
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <header>
        <h2>{title}</h2>
        <Button tone="quiet" aria-label={t(CLOSE)} onClick={() => dialog.current?.close()}>
          <X />
        </Button>
      </header>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}
