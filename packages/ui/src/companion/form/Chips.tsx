import { type ReactNode, useId } from 'react';
import styles from './form.module.css';

interface Props<Value> {
  legend: string;
  /** One, or a list where several may be chosen. */
  chosen: Value | readonly Value[];
  options: readonly (readonly [Value, string])[];
  onChoose: (value: Value) => void;
  /** Explains the choice in a line. */
  children?: ReactNode;
}

/** A choice with every option in view, each big enough for a thumb. */
export function Chips<Value extends string | number | null>({
  legend,
  chosen,
  options,
  onChoose,
  children,
}: Props<Value>) {
  const group = useId();
  return (
    <fieldset className={styles.field}>
      <legend>{legend}</legend>
      <div className={styles.row}>
        {options.map(([option, text]) => (
          <label key={String(option)} className={styles.chip}>
            <input
              type={Array.isArray(chosen) ? 'checkbox' : 'radio'}
              name={group}
              checked={[chosen].flat().some((each) => each === option)}
              onChange={() => onChoose(option)}
            />
            {text}
          </label>
        ))}
      </div>
      {children && <p className={styles.hint}>{children}</p>}
    </fieldset>
  );
}
