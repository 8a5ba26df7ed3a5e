import { MAX_PLAYERS, type Step } from '@uhrwerk/engine';
import type { Scenario } from '@uhrwerk/scenario/run';
import { Eraser, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../base/Button.tsx';
import { keyed } from '../base/keyed.ts';
import { useTranslate } from '../base/locale.tsx';
import { FormatFields } from '../new-game/FormatFields.tsx';
import { firstPlan, formatOf, freeName, type GamePlan } from '../new-game/plan.ts';
import { msg, TURN_STEPS } from '../text/index.ts';
import styles from './Builder.module.css';
import type { Building } from './building.ts';
import { tidy } from './entries.ts';
import { SelectField, WordLabel } from './fields.tsx';
import { type Focus, PlayerSection } from './PlayerSection.tsx';
import { withoutLooseEnds } from './references.ts';

const TEXT = {
  add: msg('Add a player', 'Spieler hinzufügen'),
  turn: msg('Whose turn', 'Am Zug'),
  step: msg('Step', 'Segment'),
  title: msg('Title', 'Titel'),
  script: msg(
    '{count, plural, =0 {The play so far is} one {# action is} other {# actions are}} replayed on this set-up.',
    '{count, plural, =0 {Das Bisherige wird} one {# Aktion wird} other {# Aktionen werden}} mit diesem Aufbau wiederholt.',
  ),
  forget: msg('Discard', 'Verwerfen'),
};

/** The set-up of a scenario as a form. */
export function Builder({ scenario, cards, onChange: report }: Building) {
  const t = useTranslate();
  const [focus, setFocus] = useState<Focus | null>(null);
  const onChange = (next: Scenario) => report(withoutLooseEnds(next, cards));
  const set = (change: Partial<Scenario>) => onChange(tidy({ ...scenario, ...change }));
  const { players, turn = {}, script = [], timeline: { bots, ...played } = {} } = scenario;

  function setFormat(format: GamePlan['format']) {
    const seated = format.name === 'endless' ? players : players.map(({ table, startingLands, ...player }) => player);
    set({ format: format.name === 'free-for-all' ? undefined : formatOf(format), players: seated });
  }

  return (
    <div className={styles.builder}>
      {(script.length > 0 || Object.keys(played).length > 0) && (
        <p className={styles.script}>
          {t(TEXT.script, { count: script.filter((entry) => !('expect' in entry)).length })}
          <Button tone="quiet" onClick={() => set({ script: undefined, timeline: tidy({ bots }) })}>
            <Eraser /> {t(TEXT.forget)}
          </Button>
        </p>
      )}
      {keyed(players).map(([seat]) => (
        <PlayerSection key={seat} {...{ scenario, cards, onChange, seat, focus }} onFocus={setFocus} />
      ))}
      <div className={styles.fields}>
        <SelectField
          label={t(TEXT.turn)}
          value={turn.player ?? players[0]?.name ?? ''}
          options={players.filter(({ table }) => table !== 2).map(({ name }) => [name, name])}
          onChange={(player) => set({ turn: { ...turn, player } })}
        />
        <SelectField
          label={t(TEXT.step)}
          value={turn.step ?? 'main1'}
          options={Object.entries(TURN_STEPS).flatMap(([step, name]) =>
            step === 'untap' ? [] : [[step, t(name)] as const],
          )}
          onChange={(step) => set({ turn: { ...turn, step: step as Step } })}
        />
        <WordLabel
          label={t(TEXT.title)}
          value={scenario.title ?? ''}
          onChange={(title) => set({ title, de: tidy({ ...scenario.de, title: undefined }) })}
        />
        <Button
          disabled={players.length >= MAX_PLAYERS}
          onClick={() => set({ players: [...players, { name: freeName(players) }] })}
        >
          <UserPlus /> {t(TEXT.add)}
        </Button>
      </div>
      <div className={styles.format}>
        <FormatFields
          format={{ ...firstPlan(0).format, name: 'free-for-all', ...scenario.format }}
          onChange={setFormat}
        />
      </div>
    </div>
  );
}
