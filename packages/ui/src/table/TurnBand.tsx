import { type PlayerId, STEPS } from '@uhrwerk/engine';
import { Rule } from '../base/Rule.tsx';
import { useScene } from '../base/scene.tsx';
import { DIRECTIONS, describeResult, describeTurn, msg, TURN_STEPS } from '../text/index.ts';
import { ATTACKS_GO, Ring } from './Ring.tsx';
import styles from './TurnBand.module.css';

const TEXT = {
  before: msg('Opening hands', 'Starthände'),
  closes: msg('Ends at {time}', 'Ende um {time} Uhr'),
};

/** The middle of the table: whose turn it is, its step, and the way that attacks go. */
export function TurnBand({ anchor }: { anchor: PlayerId }) {
  const { game, voice } = useScene();
  const { t } = voice;
  const { turn, step, direction, format, result } = game.state;
  const hasBegun = turn.number > 0;
  return (
    <div className={styles.band}>
      <Ring state={game.state} anchor={anchor} />
      <div>
        <p className={styles.turn}>
          <strong>
            {result ? describeResult(voice, result) : hasBegun ? describeTurn(voice, turn) : t(TEXT.before)}
          </strong>
          {result ? <Rule rule={result.rule} /> : hasBegun && t(TURN_STEPS[step])}
        </p>
        <div className={styles.steps} aria-hidden="true">
          {STEPS.map((each) => (
            <span
              key={each}
              title={t(TURN_STEPS[each])}
              data-step={each}
              data-now={(hasBegun && each === step) || undefined}
            />
          ))}
        </div>
        <p className={styles.format}>
          {direction && (
            <span>
              {t(ATTACKS_GO, { direction: t(DIRECTIONS[direction]) })} <Rule rule="U2" />
            </span>
          )}
          {format.endsAt && <span>{t(TEXT.closes, { time: format.endsAt })}</span>}
        </p>
      </div>
    </div>
  );
}
