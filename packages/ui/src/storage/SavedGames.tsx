import { Download, Trash2, Undo2 } from 'lucide-react';
import { Button } from '../base/Button.tsx';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { msg } from '../text/index.ts';
import styles from './SavedGames.module.css';
import type { SavedGame } from './store.ts';

const TEXT = {
  none: msg(
    'Nothing yet. Whatever you build or play is saved here as it happens.',
    'Noch nichts. Was du baust oder spielst, wird hier laufend gespeichert.',
  ),
  draft: msg('Draft', 'Entwurf'),
  actions: msg(
    '{actions, plural, one {# action} other {# actions}}',
    '{actions, plural, one {# Aktion} other {# Aktionen}}',
  ),
  download: msg('Download {title}', '{title} herunterladen'),
  remove: msg('Delete {title}', '{title} löschen'),
  restore: msg('Undo', 'Rückgängig'),
  removed: msg('Deleted', 'Gelöscht'),
};

interface Props {
  games: readonly SavedGame[];
  /** These stay in the list until it is closed, so that they can be brought back. */
  removed: readonly SavedGame[];
  onOpen: (game: SavedGame) => void;
  onDownload: (game: SavedGame) => void;
  onRemove: (game: SavedGame, isRemoved: boolean) => void;
}

export function SavedGames({ games, removed, onOpen, onDownload, onRemove }: Props) {
  const t = useTranslate();
  const locale = useLocale();
  const time = new Intl.DateTimeFormat(locale === 'en' ? 'en-GB' : locale, { dateStyle: 'medium', timeStyle: 'short' });
  if (games.length === 0) return <p className={styles.none}>{t(TEXT.none)}</p>;
  return (
    <ul className={styles.games}>
      {games.map((game) => {
        const title = game.title[locale];
        const isRemoved = removed.includes(game);
        const state = isRemoved ? TEXT.removed : game.kind === 'draft' ? TEXT.draft : TEXT.actions;
        return (
          <li key={game.id}>
            <button type="button" disabled={isRemoved} onClick={() => onOpen(game)}>
              <b>{title}</b> <small>{`${t(state, { actions: game.actions })} · ${time.format(game.savedAt)}`}</small>
            </button>
            <Button tone="quiet" aria-label={t(TEXT.download, { title })} onClick={() => onDownload(game)}>
              <Download />
            </Button>
            <Button
              tone="quiet"
              aria-label={t(isRemoved ? TEXT.restore : TEXT.remove, { title })}
              onClick={() => onRemove(game, !isRemoved)}
            >
              {isRemoved ? <Undo2 /> : <Trash2 />}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
