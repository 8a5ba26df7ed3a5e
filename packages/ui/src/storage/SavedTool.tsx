import { LIMITS } from '@uhrwerk/scenario/run';
import { FolderOpen } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { useShell } from '../debugger/shell.ts';
import { type Message, msg } from '../text/index.ts';
import { downloadSaved } from './download.ts';
import { notify } from './notices.ts';
import { openSaved } from './open.ts';
import styles from './SavedGames.module.css';
import { SavedGames } from './SavedGames.tsx';
import { allGames, putGame, removeGame, type SavedGame } from './store.ts';

const TEXT = {
  open: msg('Open a scenario file', 'Szenario-Datei öffnen'),
  local: msg('Saved games stay in this browser.', 'Gespeicherte Spiele bleiben in diesem Browser.'),
  blocked: msg('This browser blocks storage.', 'Dieser Browser blockiert den Speicher.'),
  tooLarge: msg(
    'The file is longer than {limit, number} characters, which is the limit.',
    'Die Datei ist länger als die erlaubten {limit, number} Zeichen.',
  ),
  encoding: msg(
    'The file is not in the UTF-8 encoding. Save it again as UTF-8.',
    'Die Datei ist nicht in UTF-8 kodiert. Speichere sie noch einmal als UTF-8.',
  ),
};

async function textOf(file: File): Promise<string | Message> {
  if (file.size > 4 * LIMITS.characters) return TEXT.tooLarge;
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
    return text.length > LIMITS.characters ? TEXT.tooLarge : text;
  } catch {
    return TEXT.encoding;
  }
}

export default function SavedTool() {
  const t = useTranslate();
  const shell = useShell();
  const picker = useRef<HTMLInputElement>(null);
  const [games, setGames] = useState<readonly SavedGame[]>();
  const [removed, setRemoved] = useState<readonly SavedGame[]>([]);
  const [problem, setProblem] = useState<Message>();
  useEffect(() => {
    allGames().then(
      (all) => setGames(all.filter(({ kind }) => kind !== 'visit')),
      () => setProblem(TEXT.blocked),
    );
  }, []);

  async function openFile(file: File | undefined) {
    const text = file && (await textOf(file));
    if (typeof text === 'string') await (await import('../editor/open-text.ts')).openText(shell, text);
    else setProblem(text);
  }

  async function open(game: SavedGame) {
    const problem = await openSaved(shell, game);
    if (!problem) return;
    notify({ kind: 'unopened', from: 'saved', problem });
    shell.show(null);
  }

  function remove(game: SavedGame, isRemoved: boolean) {
    (isRemoved ? removeGame(game) : putGame(game)).then(
      () => setRemoved((others) => [...others.filter((other) => other !== game), ...(isRemoved ? [game] : [])]),
      () => setProblem(TEXT.blocked),
    );
  }

  return (
    <>
      <div className={styles.tools}>
        <Button onClick={() => picker.current?.click()}>
          <FolderOpen /> {t(TEXT.open)}
        </Button>
        <input ref={picker} type="file" hidden value="" onChange={({ target }) => void openFile(target.files?.[0])} />
        <small className={styles.none}>{t(TEXT.local)}</small>
      </div>
      {problem && (
        <p role="alert" className={styles.problem}>
          {t(problem, { limit: LIMITS.characters })}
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
