import { BUILD_UP_TURNS, type PlayerId, startingLife } from '@uhrwerk/engine/paper';
import type { ReactNode } from 'react';
import { Button } from '../../base/Button.tsx';
import { Rule } from '../../base/Rule.tsx';
import { DIRECTIONS, type Message, msg } from '../../text/index.ts';
import styles from '../form/form.module.css';
import { useTable } from '../table.ts';
import { Legend } from './Legend.tsx';
import { Sheet } from './Sheet.tsx';

const TEXT = {
  rolled: msg('The dice have spoken', 'Die Würfel sind gefallen'),
  table: msg('Table {n}:', 'Tisch {n}:'),
  opening: msg('{player} starts. Attacks go {direction}.', '{player} beginnt. Angegriffen wird nach {direction}.'),
  endless: msg(
    'Everyone starts with {life} life and five basic lands on the battlefield.',
    'Alle beginnen mit {life} Lebenspunkten und fünf Standardländern im Spiel.',
  ),
  play: msg('Play', 'Los'),
  enters: msg('{player} enters the game', '{player} steigt ein'),
  ready: msg('Ready', 'Bereit'),
};

const RE_ENTRY = [
  ['E6', msg('Put your five starting lands onto the battlefield.', 'Bring deine fünf Startländer ins Spiel.')],
  [
    'E6',
    msg(
      'Shuffle all your other cards into your deck, and draw a new hand. Your first mulligan is free.',
      'Mische alle deine anderen Karten in dein Deck und zieh eine neue Hand. Dein erster Mulligan ist frei.',
    ),
  ],
  ['E6', msg('You have {life} life, and no counters.', 'Du hast {life} Lebenspunkte und keine Marken.')],
  [
    'E8',
    msg(
      'Take {turns} build-up turns, each with its draw and its land. You are alone: you affect nobody, and nobody affects you.',
      'Mach {turns} Aufbauzüge, jeden mit Karte und Land. Du bist allein: Du wirkst auf niemanden, und niemand wirkt auf dich.',
    ),
  ],
  ['E9', msg('Your first full turn follows at once.', 'Gleich danach kommt dein erster voller Zug.')],
] as const;

export function OpeningSheet() {
  const { view, voice } = useTable();
  const { t } = voice;
  const { tables, format } = view.plan;
  return (
    <Sheet title={TEXT.rolled}>
      <Briefing done={TEXT.play}>
        {tables.map(({ starts, direction }, table) => (
          <p key={starts} className={styles.lead}>
            {tables.length > 1 && t(TEXT.table, { n: table + 1 })}{' '}
            {t(TEXT.opening, { player: starts, direction: t(DIRECTIONS[direction]) })}
          </p>
        ))}
        {format.name === 'endless' && <p>{t(TEXT.endless, { life: startingLife(format) })}</p>}
        <Legend />
      </Briefing>
    </Sheet>
  );
}

export function ReEntrySheet({ player }: { player: PlayerId }) {
  const { state, voice } = useTable();
  const { t, name } = voice;
  return (
    <Sheet title={TEXT.enters} values={{ player: name(player) }}>
      <Briefing done={TEXT.ready}>
        <ol className={styles.steps}>
          {RE_ENTRY.map(([rule, text]) => (
            <li key={text.en}>
              {t(text, { life: startingLife(state.format), turns: BUILD_UP_TURNS })} <Rule rule={rule} />
            </li>
          ))}
        </ol>
      </Briefing>
    </Sheet>
  );
}

function Briefing({ done, children }: { done: Message; children: ReactNode }) {
  const { voice, show } = useTable();
  return (
    <div className={styles.stack}>
      {children}
      <div className={styles.actions}>
        <Button tone="primary" onClick={() => show(null)}>
          {voice.t(done)}
        </Button>
      </div>
    </div>
  );
}
