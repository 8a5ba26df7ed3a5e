import type { Game, PlayerId } from '@uhrwerk/engine';
import { Rule } from '../base/Rule.tsx';
import { useScene } from '../base/scene.tsx';
import { Scores } from '../table/Scores.tsx';
import { describeTableNote, msg, SEAT_STATES } from '../text/index.ts';
import { WHY_SO } from './Layers.tsx';
import { Section } from './parts.tsx';

const TEXT = { turn: msg('Turn {n}', 'Zug {n}'), points: msg('Victory points', 'Siegpunkte') };

const RULES = {
  life: '704.5a',
  library: '704.5b',
  poison: '704.5c',
  effect: '104.3e',
  concession: '104.3a',
  judge: null,
};

/** A player's state in the game, their eliminations and everybody's points, each with its cause. */
export function Standing({ player, tables }: { player: PlayerId; tables: readonly [Game, ...Game[]] }) {
  const { game, voice } = useScene();
  const { t } = voice;
  const { name, what } = SEAT_STATES[game.state.seats[player]?.status ?? 'away'];
  const eliminations = tables
    .flatMap(({ state }) => state.eliminations)
    .filter((each) => each.player === player || each.credit === player);
  return (
    <>
      <Section title={t(WHY_SO)}>
        <p>
          <b>{t(name)}.</b> {t(what)}
        </p>
        {eliminations.map((elimination) => (
          <p key={`${elimination.moment} ${elimination.player}`}>
            {describeTableNote(voice, { kind: 'eliminated', elimination })} <Rule rule={RULES[elimination.reason]} />{' '}
            <small>{t(TEXT.turn, { n: elimination.turn })}</small>
          </p>
        ))}
      </Section>
      {tables.some(({ state }) => state.awards.length > 0) && (
        <Section title={t(TEXT.points)}>
          <Scores tables={tables} />
        </Section>
      )}
    </>
  );
}
