import { useId } from 'react';
import { useTranslate } from '../base/locale.tsx';
import type { Message } from '../text/index.ts';

interface Props<Value extends string | null> {
  label: string;
  value: Value;
  options: NoInfer<Readonly<Record<NonNullable<Value>, Message | string>>>;
  /** The name of choosing none, which is `null`. */
  none?: Message;
  onChange: (value: Value) => void;
}

export function Choice<Value extends string | null>({ label, value, options, none, onChange }: Props<Value>) {
  const t = useTranslate();
  const id = useId();
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value ?? ''} onChange={({ target }) => onChange((target.value || null) as Value)}>
        {none && <option value="">{t(none)}</option>}
        {Object.entries<Message | string>(options).map(([option, name]) => (
          <option key={option} value={option}>
            {typeof name === 'string' ? name : t(name)}
          </option>
        ))}
      </select>
    </div>
  );
}
