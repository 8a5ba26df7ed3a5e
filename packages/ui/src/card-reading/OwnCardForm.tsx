import type { CardRecord } from '@uhrwerk/engine';
import { recordCards } from '@uhrwerk/oracle';
import { useDeferredValue, useId, useMemo, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { type Message, msg } from '../text/index.ts';
import { CardReading } from './CardReading.tsx';
import styles from './OwnCardForm.module.css';
import { type Draft, readDraft } from './own-card.ts';

const FIELDS: Record<keyof Draft, readonly [label: Message, example: string, maxLength: number]> = {
  name: [msg('Name', 'Name'), 'Clockwork Owl', 100],
  cost: [msg('Mana cost', 'Manakosten'), '2U', 80],
  type: [msg('Type', 'Typ'), 'Artifact Creature - Bird', 150],
  size: [msg('Size or loyalty', 'Werte, Loyalität'), '2/2', 20],
  text: [
    msg('Rules text, worded as on English cards', 'Regeltext, wie auf englischen Karten'),
    'Flying\nWhen this creature enters, draw a card.',
    2000,
  ],
};
const TEXT = { keep: msg('Keep the card', 'Karte behalten'), cancel: msg('Cancel', 'Abbrechen') };

interface Props {
  draft: Draft;
  isTaken: (name: string) => boolean;
  onChange: (draft: Draft) => void;
  onKeep: (record: CardRecord) => void;
  onCancel: () => void;
}

/** A card of the user's own, read as it is typed. */
export function OwnCardForm({ draft, isTaken, onChange, onKeep, onCancel }: Props) {
  const t = useTranslate();
  const id = useId();
  const [touched, setTouched] = useState<readonly string[]>([]);
  const { record, slips } = readDraft(draft, isTaken);
  const keys = Object.keys(FIELDS) as (keyof Draft)[];

  const field = (key: keyof Draft) => {
    const [label, placeholder, maxLength] = FIELDS[key];
    const slip = touched.includes(key) && slips[key];
    const Control = key === 'text' ? 'textarea' : 'input';
    return (
      <div key={key} data-field={key}>
        <label htmlFor={id + key}>{t(label)}</label>
        <Control
          {...{ id: id + key, placeholder, maxLength, value: draft[key], autoComplete: 'off', spellCheck: false }}
          aria-invalid={Boolean(slip)}
          aria-describedby={`${id}${key}-slip`}
          onChange={({ target }) => onChange({ ...draft, [key]: target.value })}
          onBlur={() => draft[key] !== '' && setTouched([...touched, key])}
        />
        <p id={`${id}${key}-slip`} role="alert">
          {slip && t(slip)}
        </p>
      </div>
    );
  };
  return (
    <>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (Object.keys(slips).length === 0) onKeep(record);
          else setTouched(keys);
        }}
      >
        {keys.map(field)}
        <footer>
          <Button onClick={onCancel}>{t(TEXT.cancel)}</Button>
          <Button tone="primary" type="submit">
            {t(TEXT.keep)}
          </Button>
        </footer>
      </form>
      <DraftReading draft={useDeferredValue(draft)} />
    </>
  );
}

function DraftReading({ draft }: { draft: Draft }) {
  const read = useMemo(() => {
    const { record, slips } = readDraft(draft, () => false);
    const cards = recordCards([record]);
    const card = slips.name || slips.type ? undefined : cards.get(record.name);
    return card && { card, cards };
  }, [draft]);
  return read && <CardReading {...read} />;
}
