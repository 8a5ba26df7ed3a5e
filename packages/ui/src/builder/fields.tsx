import type { Counters } from '@uhrwerk/engine';
import { LIMITS } from '@uhrwerk/scenario/run';
import { Minus, Plus } from 'lucide-react';
import { type ComponentProps, useId, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { type Message, msg } from '../text/index.ts';
import styles from './Builder.module.css';

const TEXT = {
  less: msg('{label}: one less', '{label}: eins weniger'),
  more: msg('{label}: one more', '{label}: eins mehr'),
  counters: msg('{kind} counters', '{kind}-Marken'),
  other: msg('Other counter', 'Andere Marke'),
};

interface NumberProps {
  label: string;
  value: number;
  min?: number;
  max?: number;
  onChange: (value: number) => void;
}

export function NumberField({ label, value, min = 0, max = LIMITS.number, onChange }: NumberProps) {
  const t = useTranslate();
  const id = useId();
  /** What stands in the field while it is no number yet. */
  const [typed, setTyped] = useState<string | null>(null);
  function type({ value: text, valueAsNumber, validity }: HTMLInputElement) {
    setTyped(validity.valid ? null : text);
    if (validity.valid) onChange(valueAsNumber);
  }
  return (
    <div className={styles.number}>
      <label htmlFor={id}>{label}</label>
      <Button aria-label={t(TEXT.less, { label })} onClick={() => onChange(Math.max(min, value - 1))}>
        <Minus />
      </Button>
      <input
        id={id}
        type="number"
        inputMode="numeric"
        required
        min={min}
        max={max}
        value={typed ?? value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => type(target)}
        onBlur={() => setTyped(null)}
      />
      <Button aria-label={t(TEXT.more, { label })} onClick={() => onChange(Math.min(max, value + 1))}>
        <Plus />
      </Button>
    </div>
  );
}

interface WordProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  value: string;
  onChange: (value: string) => void;
}

/** It reports its text when that is finished: half a name would be an error. */
export function WordField({ value, onChange, ...rest }: WordProps) {
  const [typed, setTyped] = useState<string | null>(null);
  function finish() {
    if (typed !== null && typed.trim() !== value) onChange(typed.trim());
    setTyped(null);
  }
  return (
    <input
      maxLength={100}
      {...rest}
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={finish}
      onKeyDown={({ key }) => key === 'Enter' && finish()}
    />
  );
}

interface CountersProps {
  counters: Counters;
  /** These have a field even at zero. */
  usual: readonly string[];
  onChange: (counters: Counters) => void;
}

const KINDS: Readonly<Record<string, Message>> = {
  loyalty: msg('Loyalty', 'Loyalität'),
  defense: msg('Defense', 'Verteidigung'),
  energy: msg('Energy', 'Energie'),
};

export function CounterFields({ counters, usual, onChange }: CountersProps) {
  const t = useTranslate();
  const [named, setNamed] = useState<readonly string[]>([]);
  const counts = new Map(Object.entries(counters));
  const set = (kind: string, count: number) => onChange({ ...counters, [kind]: count });
  function add(kind: string) {
    setNamed([...named, kind]);
    set(kind, 1);
  }
  return (
    <>
      {[...new Set([...usual, ...named, ...counts.keys()])].map((kind) => (
        <NumberField
          key={kind}
          label={t((Object.hasOwn(KINDS, kind) && KINDS[kind]) || TEXT.counters, { kind })}
          value={counts.get(kind) ?? 0}
          onChange={(count) => set(kind, count)}
        />
      ))}
      <WordLabel label={t(TEXT.other)} value="" autoCapitalize="none" onChange={add} />
    </>
  );
}

export function WordLabel({ label, ...field }: WordProps & { label: string }) {
  const id = useId();
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      <WordField id={id} {...field} />
    </div>
  );
}

/** Without those that are zero, but for the kinds that would otherwise start at a printed number. */
export const nonZero = (counters: Counters, kept: readonly string[] = []): Counters =>
  Object.fromEntries(Object.entries(counters).filter(([kind, count]) => count > 0 || kept.includes(kind)));

interface SelectProps {
  label: string;
  value: string;
  options: readonly (readonly [value: string, text: string])[];
  onChange: (value: string) => void;
}

export function SelectField({ label, value, options, onChange }: SelectProps) {
  const id = useId();
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
