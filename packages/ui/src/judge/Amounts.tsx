import type { Counters, Intervention } from '@uhrwerk/engine';
import { Minus, Plus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import builder from '../builder/Builder.module.css';
import { WordField, WordLabel } from '../builder/fields.tsx';
import { msg } from '../text/index.ts';
import type { Editing } from './parts.tsx';

const TEXT = {
  less: msg('{label}: one less', '{label}: eins weniger'),
  more: msg('{label}: one more', '{label}: eins mehr'),
  counters: msg('{kind} counters', '{kind}-Marken'),
  other: msg('Other counter', 'Andere Marke'),
};

interface AmountProps {
  label: string;
  value: number;
  onChange: (value: number) => void;
}

/** A typed number counts only once it is finished: on the way to 15 life, nobody should have 1. */
export function Amount({ label, value, onChange }: AmountProps) {
  const t = useTranslate();
  return (
    <div className={builder.number}>
      <label htmlFor={label}>{label}</label>
      <Button aria-label={t(TEXT.less, { label })} onClick={() => onChange(value - 1)}>
        <Minus />
      </Button>
      <WordField
        id={label}
        type="number"
        value={String(value)}
        onFocus={({ target }) => target.select()}
        onChange={(typed) => typed && onChange(Number(typed))}
      />
      <Button aria-label={t(TEXT.more, { label })} onClick={() => onChange(value + 1)}>
        <Plus />
      </Button>
    </div>
  );
}

export function CounterAmounts({ voice: { t }, id, edit, has, usual }: Editing & { has: Counters; usual: string[] }) {
  const [named, setNamed] = useState(usual);
  const counts = new Map(Object.entries(has));
  const adding = (counter: string, count: number): Intervention => ({
    type: 'addCounters',
    subject: id,
    counter,
    count,
  });
  function addKind(kind: string) {
    setNamed([...named, kind]);
    edit(adding(kind, 1));
  }
  return (
    <>
      {[...new Set([...named, ...counts.keys()])].map((kind) => {
        const count = counts.get(kind) ?? 0;
        const set = (wanted: number) => wanted >= 0 && edit(adding(kind, wanted - count));
        return <Amount key={kind} label={t(TEXT.counters, { kind })} value={count} onChange={set} />;
      })}
      <WordLabel label={t(TEXT.other)} value="" autoCapitalize="none" onChange={addKind} />
    </>
  );
}
