import type { CardSource } from '@uhrwerk/engine';
import { Plus } from 'lucide-react';
import { type DragEvent, useRef } from 'react';
import { Button } from '../base/Button.tsx';
import { keyed } from '../base/keyed.ts';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { Mana } from '../base/Mana.tsx';
import { CardSearch } from '../pool/CardSearch.tsx';
import { msg } from '../text/index.ts';
import styles from './Builder.module.css';
import { type Building, identify, ZONE_NAMES } from './building.ts';
import { added, entriesAt, moved, type Pile, pileOf, type ZonePlace } from './entries.ts';
import { FLAGS, PileFields } from './PileFields.tsx';
import { TokenFields } from './TokenFields.tsx';

const TEXT = {
  card: msg('Card', 'Karte'),
  add: msg('Add a card: {place}', 'Karte hinzufügen: {place}'),
  token: msg('Add a token: {place}', 'Spielstein hinzufügen: {place}'),
  damage: msg('{damage} damage', '{damage} Schaden'),
};

const DRAGGED = 'application/x-uhrwerk-place';

/** What is unfolded below a zone's cards. A number is one of its entries. */
export type Unfolded = 'search' | 'token' | number;

interface Props extends Building {
  place: ZonePlace;
  unfolded: Unfolded | undefined;
  onUnfold: (what: Unfolded | undefined) => void;
}

/** The field goes to the top, so that its matches have room above a phone's keyboard. */
function beginTyping(search: HTMLElement | null): void {
  search?.querySelector('input')?.focus({ preventScroll: true });
  search?.parentElement?.scrollIntoView({ block: matchMedia('(pointer: coarse)').matches ? 'start' : 'nearest' });
}

export function ZoneRow({ place, unfolded, onUnfold, ...building }: Props) {
  const { scenario, cards, onChange } = building;
  const t = useTranslate();
  const adder = useRef<HTMLButtonElement>(null);
  const entries = entriesAt(scenario, place);
  const label = `${scenario.players[place.seat]?.name}, ${t(ZONE_NAMES[place.zone])}`;
  const toggle = (what: Unfolded) => ({
    'aria-expanded': unfolded === what,
    onClick: () => onUnfold(unfolded === what ? undefined : what),
  });
  function drop(event: DragEvent) {
    const from = event.dataTransfer.getData(DRAGGED);
    if (!from) return;
    onChange(moved(scenario, JSON.parse(from), place));
    onUnfold(undefined);
  }
  function fold() {
    onUnfold(undefined);
    adder.current?.focus();
  }
  return (
    <fieldset
      className={styles.zone}
      aria-label={label}
      onDragOver={(event) => event.dataTransfer.types.includes(DRAGGED) && event.preventDefault()}
      onDrop={drop}
    >
      <div className={styles.row}>
        <small>{t(ZONE_NAMES[place.zone])}</small>
        {keyed(entries).map(([index, entry]) => (
          <Button
            key={index}
            className={styles.pile}
            draggable
            onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED, JSON.stringify({ ...place, index }))}
            {...toggle(index)}
          >
            <PileLabel pile={pileOf(entry)} cards={cards} />
          </Button>
        ))}
        <Button ref={adder} className={styles.add} aria-label={t(TEXT.add, { place: label })} {...toggle('search')}>
          <Plus /> {t(TEXT.card)}
        </Button>
        {place.zone === 'battlefield' && (
          <Button className={styles.add} aria-label={t(TEXT.token, { place: label })} {...toggle('token')}>
            <Plus /> {t(FLAGS.token)}
          </Button>
        )}
      </div>
      {unfolded === 'search' && (
        <div ref={beginTyping} className={styles.search}>
          <CardSearch label={label} onPick={(card) => onChange(added(scenario, place, { card, count: 1 }))} />
        </div>
      )}
      {unfolded === 'token' && <TokenFields {...building} seat={place.seat} />}
      {typeof unfolded === 'number' && unfolded < entries.length && (
        <PileFields key={unfolded} {...building} place={{ ...place, index: unfolded }} onGone={fold} />
      )}
    </fieldset>
  );
}

function PileLabel({ pile, cards }: { pile: Pile; cards: CardSource }) {
  const t = useTranslate();
  const locale = useLocale();
  const { name, face } = identify(pile, cards, locale);
  const { count, damage, counters = {}, attachedTo, chosen } = pile;
  const status = [
    ...Object.entries(FLAGS).flatMap(([flag, text]) => (pile[flag as keyof typeof FLAGS] ? t(text) : [])),
    ...Object.entries(counters).map(([kind, count]) => `${count} × ${kind}`),
    damage && t(TEXT.damage, { damage }),
    attachedTo && `→ ${identify({ card: attachedTo, count }, cards, locale).name}`,
    chosen,
  ].filter(Boolean);
  return (
    <span>
      {count > 1 && <b>{count} </b>}
      {name} {face?.manaCost && <Mana symbols={face.manaCost} />} {status.length > 0 && <i>{status.join(' · ')}</i>}
    </span>
  );
}
