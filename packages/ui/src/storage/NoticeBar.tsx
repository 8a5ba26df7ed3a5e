import { LIMITS } from '@uhrwerk/scenario/run';
import { Download, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../base/Button.tsx';
import { CLOSE } from '../base/Dialog.tsx';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { fileMessage } from '../text/file-messages.ts';
import { type Message, msg } from '../text/index.ts';
import { saveNow } from './autosave.ts';
import { downloadSaved } from './download.ts';
import styles from './NoticeBar.module.css';
import type { Notice, Problem } from './notices.ts';

export const DOWNLOAD = msg('Download the file', 'Datei herunterladen');

const TEXT = {
  full: msg(
    'This browser’s storage is full, so your work is not being saved.',
    'Der Speicher dieses Browsers ist voll, deine Arbeit wird nicht gespeichert.',
  ),
  blocked: msg(
    'This browser blocks storage, so your work is not being saved.',
    'Dieser Browser blockiert den Speicher, deine Arbeit wird nicht gespeichert.',
  ),
  unwritable: msg(
    'The last moves could not be written down. What came before them is saved.',
    'Die letzten Züge ließen sich nicht aufschreiben. Alles davor ist gespeichert.',
  ),
  fault: msg(
    'Your game is kept. As a scenario it runs into the same fault, for a bug report.',
    'Dein Spiel bleibt erhalten. Als Szenario läuft es in denselben Fehler, etwa für einen Fehlerbericht.',
  ),
  link: msg('This link can’t be opened.', 'Dieser Link lässt sich nicht öffnen.'),
  editor: msg('The situation can’t be played.', 'Die Situation lässt sich nicht spielen.'),
  file: msg('The file can’t be opened.', 'Die Datei lässt sich nicht öffnen.'),
  saved: msg('The saved game can’t be opened.', 'Das gespeicherte Spiel lässt sich nicht öffnen.'),
};

const PROBLEMS: Record<Problem['problem'], Message> = {
  damaged: msg('It is damaged, or a part of it is missing.', 'Die Daten sind beschädigt, oder ein Teil davon fehlt.'),
  tooLarge: msg(
    'It is too large: a scenario may have {file, number} characters, and a link {link, number}.',
    'Die Daten sind zu groß: Ein Szenario darf {file, number} Zeichen haben, ein Link {link, number}.',
  ),
  laterVersion: msg(
    'It was made by a later Uhrwerk. Close all of Uhrwerk’s tabs and open it again, to update.',
    'Die Daten stammen aus einem neueren Uhrwerk. Schließe alle Tabs von Uhrwerk und öffne es erneut, um es zu aktualisieren.',
  ),
  encoding: msg(
    'It is not in the UTF-8 encoding. Save it again as UTF-8.',
    'Sie ist nicht in UTF-8 kodiert. Speichere sie noch einmal als UTF-8.',
  ),
  noGame: msg('Its set-up makes no game.', 'Der Aufbau ergibt kein Spiel.'),
  brokeBefore: msg(
    'The page stopped while opening it last time. It is still among your saved games.',
    'Beim letzten Öffnen blieb die Seite stehen. Es liegt weiter bei deinen gespeicherten Spielen.',
  ),
};

function Bar({ children, tools }: { children: ReactNode; tools: ReactNode }) {
  return (
    <div role="alert" className={styles.bar}>
      <TriangleAlert />
      <p>{children}</p>
      {tools}
    </div>
  );
}

function DownloadButton({ onClick }: { onClick: () => void }) {
  return (
    <Button onClick={onClick}>
      <Download /> {useTranslate()(DOWNLOAD)}
    </Button>
  );
}

export function NoticeBar({ notice, onClose }: { notice: Notice; onClose: () => void }) {
  const t = useTranslate();
  const locale = useLocale();
  // It would be back with the next move.
  if (notice.kind === 'unsaved') {
    const download = () => {
      saveNow();
      void downloadSaved(notice.latest());
    };
    return <Bar tools={<DownloadButton onClick={download} />}>{t(TEXT[notice.cause])}</Bar>;
  }
  const close = (
    <Button tone="quiet" aria-label={t(CLOSE)} onClick={onClose}>
      <X />
    </Button>
  );
  if (notice.kind === 'unwritable') return <Bar tools={close}>{`${t(TEXT.unwritable)} (${notice.detail})`}</Bar>;
  const { problem, detail = '' } = notice.problem;
  return (
    <Bar tools={close}>
      <b>{t(TEXT[notice.from])}</b> {t(PROBLEMS[problem], { link: LIMITS.link, file: LIMITS.characters })}{' '}
      {fileMessage(locale, detail)}
    </Bar>
  );
}

export function FaultNotice({ onDownload }: { onDownload: () => void }) {
  return <Bar tools={<DownloadButton onClick={onDownload} />}>{useTranslate()(TEXT.fault)}</Bar>;
}
