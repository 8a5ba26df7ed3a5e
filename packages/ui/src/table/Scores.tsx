import type { Game, TableState } from '@uhrwerk/engine';
import { keyed } from '../base/keyed.ts';
import { useLocale } from '../base/locale.tsx';
import { Rule } from '../base/Rule.tsx';
import { describeAward, msg, voiceOf } from '../text/index.ts';
import styles from './Scores.module.css';

export const POINTS = msg(
  '{n, plural, one {# point} other {# points}}',
  '{n, plural, one {# Siegpunkt} other {# Siegpunkte}}',
);

export const isScored = ({ format, seats }: TableState): boolean =>
  format.variant === 'timed' || format.variant === 'mutual-destruction' || seats.some(({ points }) => points > 0);

const TURN = msg('Turn {n}', 'Zug {n}');

/** Everybody's victory points, each with its reason. */
export function Scores({ tables }: { tables: readonly [Game, ...Game[]] }) {
  const voice = voiceOf(useLocale(), tables[0]);
  const awards = tables.flatMap(({ state }) => state.awards);
  const ranking = [...tables[0].state.seats.entries()].sort(([, a], [, b]) => b.points - a.points);
  return (
    <dl className={styles.scores}>
      {ranking.map(([player, { name, points }]) => (
        <div key={player}>
          <dt>
            {name} <b>{points}</b>
          </dt>
          {keyed(awards.filter((award) => award.player === player)).map(([key, award]) => (
            <dd key={key}>
              {describeAward(voice, award)} <Rule rule={award.rule} />{' '}
              <small>{award.reason !== 'setUp' && voice.t(TURN, { n: award.turn })}</small>
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
