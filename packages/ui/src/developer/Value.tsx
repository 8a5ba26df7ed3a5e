import { useState } from 'react';
import styles from './Transition.module.css';

const SHORT = 48;

/** Any part of a state. A large one renders its members only while it is open. */
export function Value({ name, value }: { name?: string; value: unknown }) {
  const [isOpen, setOpen] = useState(false);
  const label = name === undefined ? '' : `${name}: `;
  const members = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  const isFlat = members.every(([, member]) => typeof member !== 'object');
  const text = isFlat ? JSON.stringify(value) : null;
  if (members.length === 0 || (text && text.length <= SHORT))
    return (
      <code className={styles.leaf}>
        {label}
        {text}
      </code>
    );
  const outline = Array.isArray(value)
    ? `[${members.length}]`
    : `{ ${members
        .slice(0, 2)
        .map(([key]) => key)
        .join(', ')}, … }`;
  return (
    <details className={styles.branch} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {label}
        {outline}
      </summary>
      {isOpen && members.map(([key, member]) => <Value key={key} name={key} value={member} />)}
    </details>
  );
}
