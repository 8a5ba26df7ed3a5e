import type { CardRecord } from '@uhrwerk/engine';
import { Image } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { msg } from '../text/index.ts';
import styles from './CardReading.module.css';

const TEXT = {
  show: msg('Show Scryfall’s picture', 'Bild von Scryfall zeigen'),
  failed: msg('The picture could not be loaded.', 'Das Bild ließ sich nicht laden.'),
};

/** Loaded only on request, since that tells Scryfall what is being looked at. */
export function Pictures({ record: { name, card_faces } }: { record: CardRecord }) {
  const t = useTranslate();
  const [state, setState] = useState<'hidden' | 'shown' | 'failed'>('hidden');
  const addresses = [...new Set(card_faces.flatMap(({ image }) => image ?? []))];
  if (addresses.length === 0) return null;
  if (state === 'failed') return <p role="alert">{t(TEXT.failed)}</p>;
  if (state === 'hidden') {
    return (
      <Button onClick={() => setState('shown')}>
        <Image /> {t(TEXT.show)}
      </Button>
    );
  }
  return addresses.map((src) => (
    <img key={src} className={styles.picture} src={src} alt={name} onError={() => setState('failed')} />
  ));
}
