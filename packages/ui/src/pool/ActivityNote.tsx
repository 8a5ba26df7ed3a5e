import { X } from 'lucide-react';
import { Button } from '../base/Button.tsx';
import { CLOSE } from '../base/Dialog.tsx';
import { useTranslate } from '../base/locale.tsx';
import { msg } from '../text/index.ts';
import { describeSourceProblem } from '../text/sources.ts';
import { poolSize } from './holdings.ts';
import styles from './pool.module.css';
import { useLibrary } from './useLibrary.ts';

const TEXT = {
  downloading: msg('Downloading the cards', 'Die Karten werden heruntergeladen'),
  reading: msg('Reading {file}', '{file} wird gelesen'),
  sorting: msg('Sorting and storing…', 'Sortieren und speichern …'),
  megabytes: msg('{size, number, ::.0} MB', '{size, number, ::.0} MB'),
  cancel: msg('Cancel', 'Abbrechen'),
  done: msg(
    '{count, plural, one {One card is} other {# cards are}} here, and will be offline too.',
    '{count, plural, one {Eine Karte ist} other {# Karten sind}} da, auch offline.',
  ),
  notKept: msg(
    'The cards are here for this visit only: the browser has no room for them, or stores nothing.',
    'Die Karten sind nur für diesen Besuch da: Der Browser hat keinen Platz für sie oder speichert nichts.',
  ),
  unchanged: msg('The cards from before are unchanged.', 'Die bisherigen Karten sind unverändert.'),
};

/** How a download or the reading of a file is going, or how it has ended. */
export function ActivityNote() {
  const t = useTranslate();
  const { library, activity, ...holdings } = useLibrary();
  if (!activity) return null;
  if (activity.kind === 'busy') {
    const { file, bytes, total } = activity;
    const label = file === null ? t(TEXT.downloading) : t(TEXT.reading, { file });
    return (
      <div className={styles.note}>
        <p>{label}</p>
        <progress aria-label={label} {...(total && { value: bytes, max: total })} />
        <span>{bytes === total ? t(TEXT.sorting) : t(TEXT.megabytes, { size: bytes / 1e6 })}</span>
        <Button onClick={() => library.dismiss()}>{t(TEXT.cancel)}</Button>
      </div>
    );
  }
  const isGood = activity.kind === 'done' && activity.isKept;
  const sentence =
    activity.kind === 'done'
      ? t(isGood ? TEXT.done : TEXT.notKept, { count: poolSize(holdings) })
      : `${activity.file ? `${activity.file}: ` : ''}${describeSourceProblem(t, activity, navigator.onLine)} ${t(TEXT.unchanged)}`;
  return (
    <div className={styles.note}>
      <p role={isGood ? 'status' : 'alert'}>{sentence}</p>
      <Button tone="quiet" aria-label={t(CLOSE)} onClick={() => library.dismiss()}>
        <X />
      </Button>
    </div>
  );
}
