import { Check, Copy } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { msg } from '../text/index.ts';

const TEXT = {
  copied: msg('Copied', 'Kopiert'),
  refused: msg('Not allowed: copy it by hand', 'Nicht erlaubt: bitte von Hand kopieren'),
};

interface Props {
  text: string;
  label: string;
  tone?: 'primary' | 'plain';
}

export function CopyButton({ text, label, tone = 'plain' }: Props) {
  const t = useTranslate();
  const [last, setLast] = useState<{ text: string; outcome: keyof typeof TEXT }>();
  const outcome = last?.text === text ? last.outcome : null;
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, outcome: 'copied' });
    } catch {
      setLast({ text, outcome: 'refused' });
    }
  }
  return (
    <Button tone={tone} onClick={() => void copy()}>
      {outcome === 'copied' ? <Check /> : <Copy />} <span aria-live="polite">{outcome ? t(TEXT[outcome]) : label}</span>
    </Button>
  );
}
