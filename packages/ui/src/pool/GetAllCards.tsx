import { CloudDownload } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from '../base/Button.tsx';
import { Dialog } from '../base/Dialog.tsx';
import { useTranslate } from '../base/locale.tsx';
import { msg } from '../text/index.ts';
import { ActivityNote } from './ActivityNote.tsx';
import { FileButton } from './FileButton.tsx';
import { poolSize } from './holdings.ts';
import type { Offer } from './library.ts';
import styles from './pool.module.css';
import { useAsking } from './useAsking.ts';
import { useLibrary } from './useLibrary.ts';

const TEXT = {
  open: msg('Get all cards…', 'Alle Karten holen …'),
  update: msg('Update the cards…', 'Karten aktualisieren …'),
  title: msg('All cards, for offline use', 'Alle Karten, auch offline'),
  held: msg(
    '{count, plural, =0 {So far, only the starter cards are here.} one {One card is here, beside the starter cards.} other {# cards are here.}}',
    '{count, plural, =0 {Bisher gibt es hier nur die Startkarten.} one {Neben den Startkarten ist eine Karte da.} other {# Karten sind da.}}',
  ),
  sizing: msg('Asking for the size of the download…', 'Die Größe des Downloads wird erfragt …'),
  MTGJSON: msg(
    'Every card, with German names and official rulings, from MTGJSON. They stay in this browser.',
    'Alle Karten mit deutschen Namen und offiziellen Rulings, von MTGJSON. Sie bleiben in diesem Browser.',
  ),
  Scryfall: msg(
    'MTGJSON cannot be reached. Scryfall has every card too, but without German names and rulings.',
    'MTGJSON ist nicht erreichbar. Scryfall hat auch alle Karten, aber ohne deutsche Namen und Rulings.',
  ),
  download: msg('Download {size, number, ::.#} MB', '{size, number, ::.#} MB herunterladen'),
  unsized: msg('Download (size unknown)', 'Herunterladen (Größe unbekannt)'),
  stillWorks: msg('The cards that are here still work.', 'Die Karten, die schon da sind, funktionieren weiter.'),
  again: msg('Try again', 'Noch einmal versuchen'),
  file: msg('Open a card file…', 'Kartendatei öffnen …'),
  files: msg(
    'Or add a file from Scryfall or MTGJSON: JSON or JSON Lines, gzipped or not. You can also drop it on the page.',
    'Oder füge eine Datei von Scryfall oder MTGJSON hinzu: JSON oder JSON Lines, auch mit gzip gepackt. Du kannst sie auch auf die Seite ziehen.',
  ),
  remove: msg('Remove the stored cards', 'Gespeicherte Karten entfernen'),
};

/** Its dialog opens above the tool that it stands in, so that nothing typed there is lost. */
export function GetAllCards() {
  const t = useTranslate();
  const { user } = useLibrary();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        <CloudDownload /> {t(user ? TEXT.update : TEXT.open)}
      </Button>
      {isOpen && (
        <Dialog title={t(TEXT.title)} onClose={() => setOpen(false)}>
          <AllCards />
        </Dialog>
      )}
    </>
  );
}

export function Held() {
  const t = useTranslate();
  return <p>{t(TEXT.held, { count: poolSize(useLibrary()) })}</p>;
}

export function AllCards() {
  const t = useTranslate();
  const { library, activity, user, lookedUp } = useLibrary();
  const isBusy = activity?.kind === 'busy';
  return (
    <>
      <Download isBusy={isBusy} />
      <ActivityNote />
      <p className={styles.aside}>{t(TEXT.files)}</p>
      <div className={styles.row}>
        <FileButton label={t(TEXT.file)} onFile={(file) => void library.addFile(file)} />
        {(user || lookedUp.length > 0) && (
          <Button tone="quiet" disabled={isBusy} onClick={() => void library.removePool()}>
            {t(TEXT.remove)}
          </Button>
        )}
      </div>
    </>
  );
}

function Download({ isBusy }: { isBusy: boolean }) {
  const t = useTranslate();
  const { library } = useLibrary();
  const { ask, problem } = useAsking();
  const [offer, setOffer] = useState<Offer>();
  useEffect(() => void ask(() => library.offer()).then(setOffer), [ask, library]);
  if (problem) {
    return (
      <div className={styles.row}>
        <p role="alert">{`${problem} ${t(TEXT.stillWorks)}`}</p>
        <Button onClick={() => void ask(() => library.offer()).then(setOffer)}>{t(TEXT.again)}</Button>
      </div>
    );
  }
  if (!offer) return <p role="status">{t(TEXT.sizing)}</p>;
  return (
    <>
      <p>{t(TEXT[offer.from])}</p>
      <Button tone="primary" disabled={isBusy} onClick={() => void library.download(offer)}>
        <CloudDownload /> {offer.size ? t(TEXT.download, { size: Math.max(0.1, offer.size / 1e6) }) : t(TEXT.unsized)}
      </Button>
    </>
  );
}
