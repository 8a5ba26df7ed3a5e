import { Trash2, Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from '../../base/Button.tsx';
import { useLocale, useTranslate } from '../../base/locale.tsx';
import { listOf, msg } from '../../text/index.ts';
import formStyles from '../form/form.module.css';
import { MAX_MEGABYTES } from '../saving/file.ts';
import type { Shelved } from '../saving/shelf.ts';
import styles from './Home.module.css';
import { describeFormat } from './options.ts';

const TEXT = {
  title: msg('Past games', 'Frühere Spiele'),
  open: msg(
    'Still running{n, plural, =0 {} one {, # step undone} other {, # steps undone}}',
    'Läuft noch{n, plural, =0 {} one {, # Schritt zurückgenommen} other {, # Schritte zurückgenommen}}',
  ),
  winners: msg(
    '{n, plural, =0 {A draw} other {Won by {names}}}',
    '{n, plural, =0 {Unentschieden} other {Sieg für {names}}}',
  ),
  delete: msg('Delete the game of {when}', 'Spiel vom {when} löschen'),
  really: msg('Delete for good', 'Endgültig löschen'),
  import: msg('Import a game', 'Spiel importieren'),
  where: msg(
    'Games stay in this browser. To move one, export it and import the file, of up to {n} MB.',
    'Spiele bleiben in diesem Browser. Um eines mitzunehmen, exportiere es und importiere die Datei (bis {n} MB).',
  ),
};

interface Props {
  games: readonly Shelved[];
  onOpen: (id: string) => void;
  onDelete: (id: string) => void;
  onImport: (file: File) => void;
}

export function PastGames({ games, onOpen, onDelete, onImport }: Props) {
  const t = useTranslate();
  const locale = useLocale();
  const picker = useRef<HTMLInputElement>(null);
  const [doomed, setDoomed] = useState<string | null>(null);
  return (
    <section className={formStyles.group} aria-label={t(TEXT.title)}>
      <h2>{t(TEXT.title)}</h2>
      <ul className={formStyles.list}>
        {games.map(({ id, head, players, winners }) => {
          const when = new Date(head.startedAt).toLocaleString(locale, {
            dateStyle: 'medium',
            timeStyle: 'short',
            hourCycle: 'h23',
          });
          const outcome = winners
            ? t(TEXT.winners, { n: winners.length, names: listOf(locale, winners) })
            : t(TEXT.open, { n: head.undone });
          return (
            <li key={id}>
              <button type="button" className={styles.game} onClick={() => onOpen(id)}>
                <strong>{`${when} · ${outcome}`}</strong>{' '}
                {`${describeFormat(locale, head.format)} · ${players.join(', ')}`}
              </button>
              {doomed === id ? (
                <Button onClick={() => onDelete(id)}>{t(TEXT.really)}</Button>
              ) : (
                <Button tone="quiet" aria-label={t(TEXT.delete, { when })} onClick={() => setDoomed(id)}>
                  <Trash2 />
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      <div className={formStyles.field}>
        <Button onClick={() => picker.current?.click()}>
          <Upload /> {t(TEXT.import)}
        </Button>
        <p className={formStyles.hint}>{t(TEXT.where, { n: MAX_MEGABYTES })}</p>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          target.value = '';
          if (file) onImport(file);
        }}
      />
    </section>
  );
}
