import {
  type Elimination,
  type EliminationReason,
  isInGame,
  likeliestCredit,
  limitCrossed,
  type PlayerId,
  seatOf,
  type TableState,
} from '@uhrwerk/engine/paper';
import { useId, useState } from 'react';
import { Button } from '../../base/Button.tsx';
import { type Message, msg } from '../../text/index.ts';
import { Chips } from '../form/Chips.tsx';
import styles from '../form/form.module.css';
import { seatsInView, useTable } from '../table.ts';
import { CreditChips } from './CreditsSheet.tsx';
import { Sheet } from './Sheet.tsx';

const TEXT = {
  title: msg(
    '{n, plural, =0 {Who is out?} one {Is {players} out?} other {Are {players} out?}}',
    '{n, plural, =0 {Wer scheidet aus?} one {Scheidet {players} aus?} other {Scheiden {players} aus?}}',
  ),
  who: msg('Out at the same moment', 'Scheiden gleichzeitig aus'),
  why: msg('Cause', 'Ursache'),
  doing: msg('Whose doing was it?', 'Wessen Werk war es?'),
  permanents: msg('Their permanents', 'Bleibende Karten'),
  counting: msg(
    'All that {player} controls, tokens too, but not the five starting lands. Each is a point.',
    'Alle, die {player} kontrolliert, auch Spielsteine, aber nicht die fünf Startländer. Jede ist ein Punkt.',
  ),
  cards: msg(
    'Their cards leave the game with them, and what they borrowed goes back.',
    'Wer ausscheidet, räumt seine Karten ab und gibt Geliehenes zurück.',
  ),
  confirm: msg('Yes, out', 'Ja, raus'),
  stay: msg('Still in', 'Noch dabei'),
};

const REASONS: [EliminationReason, Message][] = [
  ['life', msg('Life', 'Leben')],
  ['poison', msg('Poison', 'Gift')],
  ['library', msg('Empty library', 'Leere Bibliothek')],
  ['effect', msg('Other', 'Anderes')],
  ['concession', msg('Concedes', 'Gibt auf')],
];

const guess = (state: TableState, player: PlayerId): Elimination => ({
  player,
  reason: limitCrossed(seatOf(state, player)) ?? 'effect',
  credit: likeliestCredit(state, player),
});

export function EliminationSheet({ players }: { players: readonly PlayerId[] }) {
  const { view, state, voice, act, show } = useTable();
  const { t, name, names } = voice;
  const [all, setAll] = useState(() => players.map((player) => guess(state, player)));
  const chosen = all.map(({ player }) => player);
  const toggle = (player: PlayerId) =>
    setAll(chosen.includes(player) ? all.filter((out) => out.player !== player) : [...all, guess(state, player)]);

  const report = () => {
    const players = all.map(({ player, credit, ...rest }) => ({
      player: name(player),
      ...rest,
      credit: credit === null || rest.reason === 'concession' ? null : name(credit),
    }));
    if (act({ do: 'eliminate', players })) show(null);
  };

  const candidates = seatsInView(view, state).filter((player) => isInGame(state, player));
  return (
    <Sheet title={TEXT.title} values={{ n: all.length, players: names(chosen) }}>
      <form action={report} className={styles.stack}>
        {all.map((out, index) => (
          <Particulars key={out.player} out={out} onChange={(changed) => setAll(all.with(index, changed))} />
        ))}
        <Chips
          legend={t(TEXT.who)}
          chosen={chosen}
          options={candidates.map((player) => [player, name(player)])}
          onChoose={toggle}
        >
          {t(TEXT.cards)}
        </Chips>
        <div className={styles.actions}>
          <Button onClick={() => show(null)}>{t(TEXT.stay)}</Button>
          <Button type="submit" tone="primary" disabled={all.length === 0}>
            {t(TEXT.confirm)}
          </Button>
        </div>
      </form>
    </Sheet>
  );
}

function Particulars({ out, onChange }: { out: Elimination; onChange: (out: Elimination) => void }) {
  const { state, voice } = useTable();
  const { t, name } = voice;
  const id = useId();
  const isSomeonesDoing = out.reason !== 'concession';
  return (
    <section className={styles.group} aria-label={name(out.player)}>
      <h3>{name(out.player)}</h3>
      {isSomeonesDoing && (
        <CreditChips
          legend={t(TEXT.doing)}
          candidates={state.present}
          out={out}
          onChoose={(credit) => onChange({ ...out, credit })}
        />
      )}
      {isSomeonesDoing && state.format.variant === 'mutual-destruction' && (
        <div className={styles.field}>
          <label htmlFor={id}>{t(TEXT.permanents)}</label>
          <input
            id={id}
            type="number"
            inputMode="numeric"
            min={0}
            max={999_999}
            required
            defaultValue={out.permanents}
            onChange={({ target }) => onChange({ ...out, permanents: Number(target.value) })}
          />
          <p className={styles.hint}>{t(TEXT.counting, { player: name(out.player) })}</p>
        </div>
      )}
      <Chips
        legend={t(TEXT.why)}
        chosen={out.reason}
        options={REASONS.map(([reason, text]) => [reason, t(text)])}
        onChoose={(reason) => onChange({ ...out, reason })}
      />
    </section>
  );
}
