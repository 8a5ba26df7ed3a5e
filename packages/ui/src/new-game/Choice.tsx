import { useId } from 'react';
import { useTranslate } from '../base/locale.tsx';
import type { Message } from '../text/index.ts';

interface Props<Value extends string, Empty> {
  label: string;
  value: Value | Empty;
  options: Readonly<Record<Value, Message>>;
  /** The name of choosing none, which is `null`. */
  none?: Empty extends null ? Message : never;
  onChange: (value: NoInfer<Value | Empty>) => void;
}

export function Choice<Value extends string, Empty extends null = never>({
  label,
  value,
  options,
  none,
  onChange,
}: Props<Value, Empty>) {
  const t = useTranslate();
  const id = useId();
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value ?? ''} onChange={({ target }) => onChange((target.value || null) as Value | Empty)}>
        {none && <option value="">{t(none)}</option>}
        {Object.entries<Message>(options).map(([option, name]) => (
          <option key={option} value={option}>
            {t(name)}
          </option>
        ))}
      </select>
    </div>
  );
}
