import { Plus, X } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { Button } from '../../base/Button.tsx';
import { keyed } from '../../base/keyed.ts';
import { useTranslate } from '../../base/locale.tsx';
import { msg } from '../../text/index.ts';
import styles from '../form/form.module.css';
import { MoveButtons } from '../form/MoveButtons.tsx';
import { MAX_NAME_LENGTH } from '../saving/file.ts';

const TEXT = {
  seat: msg('Seat {n}', 'Platz {n}'),
  first: msg('Your name', 'Dein Name'),
  next: msg('To the left of {player}', 'Links von {player}'),
  remove: msg('Remove {player}', '{player} entfernen'),
  add: msg('Add {player}', '{player} hinzufügen'),
};

interface Props {
  legend: string;
  names: readonly string[];
  /** From earlier games, and without a seat so far. */
  remembered: readonly string[];
  onChange: (names: readonly string[]) => void;
}

/** One table's names, clockwise. There is always an empty line for the next. */
export function Players({ legend, names, remembered, onChange }: Props) {
  const t = useTranslate();
  const filled = names.slice(0, names.findLastIndex((name) => name !== '') + 1);
  const swap = (index: number) => onChange(filled.toSpliced(index, 2, ...filled.slice(index, index + 2).reverse()));
  return (
    <fieldset className={styles.field}>
      <legend>{legend}</legend>
      <ol className={styles.list}>
        {keyed([...filled, '']).map(([index, name]) => (
          <li key={index}>
            <input
              aria-label={t(TEXT.seat, { n: index + 1 })}
              placeholder={index === 0 ? t(TEXT.first) : t(TEXT.next, { player: filled[index - 1] || '…' })}
              value={name}
              maxLength={MAX_NAME_LENGTH}
              autoCapitalize="words"
              autoComplete="off"
              enterKeyHint="next"
              onKeyDown={goOnAtEnter}
              onChange={({ target }) => onChange(filled.toSpliced(index, 1, target.value))}
            />
            {index < filled.length && (
              <>
                <MoveButtons name={name} index={index} count={filled.length} onSwap={swap} />
                <Button
                  tone="quiet"
                  aria-label={t(TEXT.remove, { player: name })}
                  onClick={() => onChange(filled.toSpliced(index, 1))}
                >
                  <X />
                </Button>
              </>
            )}
          </li>
        ))}
      </ol>
      <div className={styles.row}>
        {remembered.map((name) => (
          <Button key={name} aria-label={t(TEXT.add, { player: name })} onClick={() => onChange([...filled, name])}>
            <Plus /> {name}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

function goOnAtEnter(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  event.currentTarget.closest('li')?.nextElementSibling?.querySelector('input')?.focus();
}
