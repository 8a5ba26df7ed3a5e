import type { ReactNode } from 'react';
import { Dialog } from '../../base/Dialog.tsx';
import type { Message, Values } from '../../text/index.ts';
import formStyles from '../form/form.module.css';
import { useTable } from '../table.ts';

interface Props {
  title: Message;
  values?: Values;
  wide?: boolean;
  children: ReactNode;
}

/** A dialog over the table. A refusal shows within it, because it covers the page's own. */
export function Sheet({ title, values, wide, children }: Props) {
  const { voice, refusal, show } = useTable();
  return (
    <Dialog title={voice.t(title, values)} wide={wide} onClose={() => show(null)}>
      {refusal && (
        <p role="alert" className={formStyles.fault}>
          {refusal}
        </p>
      )}
      {children}
    </Dialog>
  );
}
