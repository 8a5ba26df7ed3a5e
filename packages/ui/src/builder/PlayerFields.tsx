import { MANA_TYPES, MIN_PLAYERS } from '@uhrwerk/engine';
import type { ScenarioPlayer } from '@uhrwerk/scenario/run';
import { Delete, UserMinus } from 'lucide-react';
import { Button } from '../base/Button.tsx';
import { useTranslate } from '../base/locale.tsx';
import { Mana } from '../base/Mana.tsx';
import { msg } from '../text/index.ts';
import styles from './Builder.module.css';
import type { Building } from './building.ts';
import { withPlayer } from './entries.ts';
import { CounterFields, NumberField, nonZero, SelectField } from './fields.tsx';

const TEXT = {
  poison: msg('Poison', 'Gift'),
  points: msg('Points', 'Siegpunkte'),
  table: msg('Table', 'Tisch'),
  pool: msg('Mana pool', 'Manavorrat'),
  addMana: msg('Add {symbol}', '{symbol} hinzufügen'),
  empty: msg('Empty the mana pool', 'Manavorrat leeren'),
  remove: msg('Remove {name}', '{name} entfernen'),
};

/** What most situations need not say of a player. */
export function PlayerFields({ scenario, seat, onChange }: Building & { seat: number }) {
  const t = useTranslate();
  const { players, format } = scenario;
  const { name, poison = 0, points = 0, counters = {}, pool = '', table = 1 } = players[seat] as ScenarioPlayer;
  const set = (change: Partial<ScenarioPlayer>) => onChange(withPlayer(scenario, seat, change));
  return (
    <div className={styles.details}>
      <fieldset className={styles.row} aria-label={t(TEXT.pool)}>
        <small>
          {t(TEXT.pool)} {pool && <Mana symbols={pool} />}
        </small>
        {MANA_TYPES.map((type) => `{${type}}`).map((symbol) => (
          <Button
            key={symbol}
            tone="quiet"
            aria-label={t(TEXT.addMana, { symbol })}
            onClick={() => set({ pool: pool + symbol })}
          >
            <Mana symbols={symbol} />
          </Button>
        ))}
        <Button tone="quiet" aria-label={t(TEXT.empty)} onClick={() => set({ pool: undefined })}>
          <Delete />
        </Button>
      </fieldset>
      <div className={styles.fields}>
        <NumberField
          label={t(TEXT.poison)}
          value={poison}
          onChange={(poison) => set({ poison: poison || undefined })}
        />
        <CounterFields
          counters={counters}
          usual={['energy']}
          onChange={(counters) => set({ counters: nonZero(counters) })}
        />
        {format?.name === 'endless' && (
          <>
            <NumberField
              label={t(TEXT.points)}
              value={points}
              onChange={(points) => set({ points: points || undefined })}
            />
            <SelectField
              label={t(TEXT.table)}
              value={String(table)}
              options={['1', '2'].map((table) => [table, table])}
              onChange={(table) => set({ table: table === '2' ? 2 : undefined })}
            />
          </>
        )}
        {players.length > MIN_PLAYERS && (
          <Button onClick={() => onChange({ ...scenario, players: players.toSpliced(seat, 1) })}>
            <UserMinus /> {t(TEXT.remove, { name })}
          </Button>
        )}
      </div>
    </div>
  );
}
