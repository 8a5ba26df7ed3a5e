import { type PlayerId, playerAt } from '@uhrwerk/engine';
import { useState } from 'react';
import { useScene } from '../base/scene.tsx';
import { CardRow } from '../card/CardRow.tsx';
import { ZONES } from '../text/index.ts';
import { Battlefield } from './Battlefield.tsx';
import { isScored, POINTS } from './Scores.tsx';
import styles from './Seat.module.css';
import { SeatHeader } from './SeatHeader.tsx';

const CARD_ZONES = ['hand', 'graveyard', 'exile', 'command'] as const;
type CardZone = (typeof CARD_ZONES)[number];

interface Props {
  player: PlayerId;
  isBot?: boolean;
  /** At a crowded table a hand stays folded until its player is asked something. */
  isCompact?: boolean;
  /** Its permanents are words, not cards. If it is compact too, so are its zones. */
  isListed?: boolean;
}

/** One player, with their permanents and their zones. */
export function Seat({ player, isBot = false, isCompact = false, isListed = false }: Props) {
  const { game, voice, marks, viewers, inspect } = useScene();
  const { t } = voice;
  const [toggled, setToggled] = useState<Partial<Record<CardZone, boolean>>>({});
  const { seats, turn } = game.state;
  const zones = playerAt(game, player);
  const points = seats[player]?.points ?? 0;
  const isHidden = (zone: CardZone) => zone === 'hand' && viewers !== null && !viewers.includes(player);
  const showsHand = !isCompact || game.question?.player === player;
  const isOpen = (zone: CardZone) =>
    !isHidden(zone) && (toggled[zone] ?? ((zone === 'hand' && showsHand) || zones[zone].some((id) => marks.has(id))));
  const filled = CARD_ZONES.filter((zone) => zones[zone].length > 0);
  return (
    <section
      data-asked={(!isBot && game.question?.player === player) || undefined}
      className={styles.seat}
      aria-label={voice.name(player)}
      data-status={seats[player]?.status}
      data-active={turn.player === player || undefined}
    >
      <header>
        <SeatHeader player={player} isBot={isBot} />
        <span className={styles.zones}>
          {isScored(game.state) && (
            <button type="button" onClick={() => inspect?.(player)}>
              <b>{t(POINTS, { n: points })}</b>
            </button>
          )}
          {filled.map((zone) => (
            <button
              key={zone}
              type="button"
              disabled={isHidden(zone)}
              aria-expanded={isOpen(zone)}
              onClick={() => setToggled({ ...toggled, [zone]: !isOpen(zone) })}
            >
              {t(ZONES[zone])} <b>{zones[zone].length}</b>
            </button>
          ))}
          <span>
            {t(ZONES.library)} <b>{zones.library.length}</b>
          </span>
        </span>
      </header>
      <div className={styles.cards}>
        <Battlefield player={player} isListed={isListed} />
        {filled.filter(isOpen).map((zone) => (
          <div key={zone} className={styles.zone}>
            <span aria-hidden="true">{t(ZONES[zone])}</span>
            <CardRow label={t(ZONES[zone])} ids={zones[zone]} asChips={isListed && isCompact} />
          </div>
        ))}
      </div>
    </section>
  );
}
