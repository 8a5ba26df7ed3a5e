import { foldName } from '@uhrwerk/engine/cards';
import { LIMITS, type ScenarioPlayer, type SetupZone } from '@uhrwerk/scenario/run';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { msg } from '../text/index.ts';
import styles from './Builder.module.css';
import { type Building, OTHER_ZONES, USUAL_ZONES } from './building.ts';
import { withPlayer } from './entries.ts';
import { NumberField, WordField } from './fields.tsx';
import { PlayerFields } from './PlayerFields.tsx';
import { renamed } from './references.ts';
import { type Unfolded, ZoneRow } from './ZoneRow.tsx';

const TEXT = {
  name: msg('Name', 'Name'),
  life: msg('Life', 'Leben'),
  more: msg('More', 'Mehr'),
};

export interface Focus {
  readonly seat: number;
  readonly zone: SetupZone;
  readonly what: Unfolded | undefined;
}

interface Props extends Building {
  seat: number;
  focus: Focus | null;
  onFocus: (focus: Focus) => void;
}

export function PlayerSection({ seat, focus, onFocus, ...building }: Props) {
  const { scenario, onChange } = building;
  const t = useTranslate();
  const [isOpen, setOpen] = useState(false);
  const player = scenario.players[seat] as ScenarioPlayer;
  const zones: SetupZone[] = [
    ...(player.deck ? (['deck'] as const) : USUAL_ZONES),
    ...OTHER_ZONES.filter((zone) => (isOpen && !player.deck) || player[zone]),
    ...(player.startingLands ? (['startingLands'] as const) : []),
  ];
  function rename(name: string) {
    const isTaken = scenario.players.some((other) => other !== player && foldName(other.name) === foldName(name));
    if (name && !isTaken) onChange(renamed(scenario, player.name, name));
  }
  return (
    <fieldset className={styles.player} aria-label={player.name}>
      <div className={styles.head}>
        <WordField aria-label={t(TEXT.name)} maxLength={24} value={player.name} onChange={rename} />
        <NumberField
          label={t(TEXT.life)}
          value={player.life ?? (scenario.format?.name === 'endless' ? 40 : 20)}
          min={-LIMITS.number}
          onChange={(life) => onChange(withPlayer(scenario, seat, { life }))}
        />
        <Button tone="quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {t(TEXT.more)} {isOpen ? <ChevronUp /> : <ChevronDown />}
        </Button>
      </div>
      {zones.map((zone) => (
        <ZoneRow
          key={zone}
          {...building}
          place={{ seat, zone }}
          unfolded={focus?.seat === seat && focus.zone === zone ? focus.what : undefined}
          onUnfold={(what) => onFocus({ seat, zone, what })}
        />
      ))}
      {isOpen && <PlayerFields {...building} seat={seat} />}
    </fieldset>
  );
}
