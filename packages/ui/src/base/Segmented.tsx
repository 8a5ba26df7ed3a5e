import { type ReactNode, useId } from 'react';
import styles from './Segmented.module.css';

interface Props<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [Value, ReactNode])[];
  onChange: (value: Value) => void;
}

/** One of a few, side by side. */
export function Segmented<Value extends string | number>({ label, value, options, onChange }: Props<Value>) {
  const group = useId();
  return (
    <fieldset className={styles.segmented} aria-label={label}>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </fieldset>
  );
}
