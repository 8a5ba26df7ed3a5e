import { LIMITS, type SetupZone } from '@uhrwerk/scenario/run';
import { Split, Trash2 } from 'lucide-react';
import { Button } from '../base/Button.tsx';
import { useLocale, useTranslate } from '../base/locale.tsx';
import { cardName, msg } from '../text/index.ts';
import styles from './Builder.module.css';
import { type Building, identify, OTHER_ZONES, partsOf, reveal, USUAL_ZONES, ZONE_NAMES } from './building.ts';
import { changed, moved, type Pile, type Place, pileAt, removed, separated } from './entries.ts';
import { CounterFields, NumberField, nonZero, SelectField, WordLabel } from './fields.tsx';
import { attached, hostNamed, isSamePlace, permanentsOf } from './references.ts';

export const FLAGS = {
  tapped: msg('Tapped', 'Getappt'),
  summoningSick: msg('Summoning sick', 'Einsatzverzögert'),
  faceDown: msg('Face down', 'Verdeckt'),
  token: msg('Token', 'Spielstein'),
};

const TEXT = {
  count: msg('Copies', 'Anzahl'),
  damage: msg('Damage', 'Schaden'),
  timesCast: msg('Times cast', 'Schon gewirkt'),
  attachedTo: msg('Attached to', 'Angelegt an'),
  nothing: msg('Nothing', 'Nichts'),
  chosen: msg('Chosen', 'Gewählt'),
  chosenHint: msg('name, type, W U B R G', 'Name, Typ, W U B R G'),
  owner: msg('Owner', 'Besitzer'),
  face: msg('Face', 'Seite'),
  place: msg('Place', 'Ort'),
  separate: msg('Take one out', 'Eine abteilen'),
  remove: msg('Remove', 'Entfernen'),
};

interface Props extends Building {
  place: Place;
  /** The pile is no longer at its place. */
  onGone: () => void;
}

/** All that can be said of one entry of a zone. */
export function PileFields(props: Props) {
  const { scenario, cards, place, onChange, onGone } = props;
  const t = useTranslate();
  const pile = pileAt(scenario, place);
  const { name } = identify(pile, cards, useLocale());
  const set = (change: Partial<Pile>) => onChange(changed(scenario, place, change));
  const isPermanent = place.zone === 'battlefield';
  const places = scenario.players.flatMap((player, seat) =>
    [...new Set([...USUAL_ZONES, ...OTHER_ZONES, place.zone])].map(
      (zone) => [`${seat} ${zone}`, `${player.name}: ${t(ZONE_NAMES[zone])}`] as const,
    ),
  );
  function move(to: string) {
    const [seat, zone] = to.split(' ');
    onChange(moved(scenario, place, { seat: Number(seat), zone: zone as SetupZone }));
    onGone();
  }
  function remove() {
    onChange(removed(scenario, place));
    onGone();
  }
  return (
    <fieldset ref={reveal} className={styles.details} aria-label={name}>
      <div className={styles.row}>
        {(Object.keys(isPermanent ? FLAGS : {}) as (keyof typeof FLAGS)[]).map((flag) => (
          <Button key={flag} aria-pressed={pile[flag] === true} onClick={() => set({ [flag]: !pile[flag] })}>
            {t(FLAGS[flag])}
          </Button>
        ))}
        {pile.count > 1 && isPermanent && (
          <Button onClick={() => onChange(separated(scenario, place))}>
            <Split /> {t(TEXT.separate)}
          </Button>
        )}
        <Button onClick={remove}>
          <Trash2 /> {t(TEXT.remove)}
        </Button>
      </div>
      <div className={styles.fields}>
        {!pile.id && (
          <NumberField
            label={t(TEXT.count)}
            value={pile.count}
            min={1}
            max={LIMITS.cards}
            onChange={(count) => set({ count })}
          />
        )}
        <SelectField label={t(TEXT.place)} value={`${place.seat} ${place.zone}`} options={places} onChange={move} />
        {isPermanent && <PermanentFields {...props} />}
        {place.zone === 'command' && (
          <NumberField
            label={t(TEXT.timesCast)}
            value={pile.timesCast ?? 0}
            onChange={(timesCast) => set({ timesCast })}
          />
        )}
      </div>
    </fieldset>
  );
}

function PermanentFields(props: Props) {
  const { scenario, cards, place, onChange } = props;
  const t = useTranslate();
  const locale = useLocale();
  const pile = pileAt(scenario, place);
  const { card, face } = identify(pile, cards, locale);
  const set = (change: Partial<Pile>) => onChange(changed(scenario, place, change));
  const isCreature = pile.faceDown || face?.types.includes('creature') !== false;
  const { loyalty = null, defense = null } = face ?? {};
  const printed = { ...(loyalty !== null && { loyalty }), ...(defense !== null && { defense }) };
  const own = partsOf(face).flatMap(({ counter }) => (typeof counter === 'string' ? counter : []));
  const controller = scenario.players[place.seat]?.name ?? '';
  return (
    <>
      {isCreature && (
        <NumberField label={t(TEXT.damage)} value={pile.damage ?? 0} onChange={(damage) => set({ damage })} />
      )}
      {face?.subtypes.some((subtype) => ['Aura', 'Equipment', 'Fortification'].includes(subtype)) && (
        <HostField {...props} />
      )}
      <CounterFields
        counters={{ ...printed, ...pile.counters }}
        usual={[...own, ...(isCreature ? ['+1/+1', '-1/-1'] : [])]}
        onChange={(counters) => set({ counters: nonZero(counters, Object.keys(printed)) })}
      />
      <WordLabel
        label={t(TEXT.chosen)}
        placeholder={t(TEXT.chosenHint)}
        value={pile.chosen ?? ''}
        onChange={(chosen) => set({ chosen })}
      />
      <SelectField
        label={t(TEXT.owner)}
        value={pile.owner ?? controller}
        options={scenario.players.map(({ name }) => [name, name])}
        onChange={(owner) => set({ owner: owner === controller ? undefined : owner })}
      />
      {card && face && (card.layout === 'transform' || card.layout === 'modal') && (
        <SelectField
          label={t(TEXT.face)}
          value={face.name}
          options={card.faces.map(({ name }) => [name, cardName(locale, cards, name)])}
          onChange={(face) => set({ face })}
        />
      )}
    </>
  );
}

function HostField({ scenario, cards, place, onChange }: Props) {
  const t = useTranslate();
  const locale = useLocale();
  const { players } = scenario;
  const { attachedTo = '' } = pileAt(scenario, place);
  const hosts = permanentsOf(scenario).filter((host) => !isSamePlace(host, place));
  const current = attachedTo && hostNamed(scenario, attachedTo, cards);
  const options = [
    ['', t(TEXT.nothing)] as const,
    ...hosts.map(
      ({ pile, seat }, index) =>
        [`#${index}`, `${identify(pile, cards, locale).name} (${players[seat]?.name})`] as const,
    ),
    ...players.map(({ name }) => [name, name] as const),
  ];
  function attach(option: string) {
    const host = hosts.find((_, index) => option === `#${index}`);
    onChange(host ? attached(scenario, place, host, cards) : changed(scenario, place, { attachedTo: option }));
  }
  const value = current ? `#${hosts.findIndex((host) => isSamePlace(host, current))}` : attachedTo;
  return <SelectField label={t(TEXT.attachedTo)} value={value} options={options} onChange={attach} />;
}
