import { useEffect, useState } from 'react';
import { useTranslate } from '../base/locale.tsx';
import { useShell } from '../debugger/shell.ts';
import { FileButton } from '../pool/FileButton.tsx';
import { msg } from '../text/index.ts';
import { saveNow } from './autosave.ts';
import { downloadSaved } from './download.ts';
import { notify } from './notices.ts';
import { openFile, openSaved } from './open.ts';
import styles from './SavedGames.module.css';
import { SavedGames } from './SavedGames.tsx';
import { allGames, putGame, removeGame, type SavedGame } from './store.ts';

const TEXT = {
  open: msg('Open a scenario file', 'Szenario-Datei öffnen'),
  local: msg('Saved games stay in this browser.', 'Gespeicherte Spiele bleiben in diesem Browser.'),
  blocked: msg('This browser blocks storage.', 'Dieser Browser blockiert den Speicher.'),
};

export default function SavedTool() {
  const t = useTranslate();
  const shell = useShell();
  const [games, setGames] = useState<readonly SavedGame[]>();
  const [removed, setRemoved] = useState<readonly SavedGame[]>([]);
  const [isBlocked, setBlocked] = useState(false);
  useEffect(() => {
    saveNow();
    allGames().then(
      (all) => setGames(all.filter(({ kind }) => kind !== 'visit')),
      () => setBlocked(true),
    );
  }, []);

  async function open(game: SavedGame) {
    const problem = await openSaved(shell, game);
    if (!problem) return;
    notify({ kind: 'unopened', from: 'saved', problem });
    shell.show(null);
  }

  function remove(game: SavedGame, isRemoved: boolean) {
    (isRemoved ? removeGame(game) : putGame(game)).then(
      () => setRemoved((others) => [...others.filter((other) => other !== game), ...(isRemoved ? [game] : [])]),
      () => setBlocked(true),
    );
  }

  return (
    <>
      <div className={styles.tools}>
        <FileButton label={t(TEXT.open)} onFile={(file) => void openFile(shell, file)} />
        <small className={styles.none}>{t(TEXT.local)}</small>
      </div>
      {isBlocked && (
        <p role="alert" className={styles.problem}>
          {t(TEXT.blocked)}
        </p>
      )}
      {games && (
        <SavedGames
          games={games}
          removed={removed}
          onOpen={(game) => void open(game)}
          onDownload={(game) => void downloadSaved(game)}
          onRemove={remove}
        />
      )}
    </>
  );
}
