import { Download, Share2 } from 'lucide-react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { DOWNLOAD } from '../storage/NoticeBar.tsx';
import { msg } from '../text/index.ts';
import { CopyButton } from './CopyButton.tsx';
import styles from './Share.module.css';

/** The length of a message on Discord. */
const FITS_A_CHAT = 2_000;

const TEXT = {
  link: msg('Link', 'Link'),
  copy: msg('Copy the link', 'Link kopieren'),
  send: msg('Send…', 'Senden …'),
  about: msg(
    'The link opens on this very moment. It holds the whole game, every hand and library too, and nothing is uploaded.',
    'Der Link öffnet genau diesen Moment. Er enthält das ganze Spiel, auch jede Hand und Bibliothek, und nichts wird hochgeladen.',
  ),
  long: msg(
    'At {length, number} characters, some chats will cut it short. The file holds the same.',
    'Mit {length, number} Zeichen schneiden ihn manche Chats ab. Die Datei enthält dasselbe.',
  ),
  tooLarge: msg('This game is too large for a link.', 'Dieses Spiel ist zu groß für einen Link.'),
};

interface Props {
  /** `null` if the game is past the limits of a link. */
  link: string | null;
  onDownload: () => void;
}

export function Share({ link, onDownload }: Props) {
  const t = useTranslate();
  return (
    <div className={styles.share}>
      <p>{t(link === null ? TEXT.tooLarge : TEXT.about)}</p>
      {link && <input readOnly aria-label={t(TEXT.link)} value={link} onFocus={({ target }) => target.select()} />}
      {link && link.length > FITS_A_CHAT && <small>{t(TEXT.long, { length: link.length })}</small>}
      <footer>
        {link && <CopyButton tone="primary" text={link} label={t(TEXT.copy)} />}
        {link && 'share' in navigator && (
          // It rejects if the person closes the sheet.
          <Button onClick={() => void navigator.share({ url: link }).catch(() => {})}>
            <Share2 /> {t(TEXT.send)}
          </Button>
        )}
        <Button onClick={onDownload}>
          <Download /> {t(DOWNLOAD)}
        </Button>
      </footer>
    </div>
  );
}
