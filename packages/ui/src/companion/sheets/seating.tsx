import type { PlayerId } from '@uhrwerk/engine/paper';
import { useId, useState } from 'react';
import { Button } from '../../base/Button.tsx';
import { capitalized, DIRECTIONS, msg } from '../../text/index.ts';
import { Chips } from '../form/Chips.tsx';
import styles from '../form/form.module.css';
import { MoveButtons } from '../form/MoveButtons.tsx';
import { MAX_NAME_LENGTH } from '../saving/file.ts';
import { seatsInView, useTable } from '../table.ts';
import { Sheet } from './Sheet.tsx';

export const SEATING = msg('Seats and arrow', 'Plätze und Pfeil');
export const LATECOMER = msg('Latecomer', 'Nachzügler');

const TEXT = {
  order: msg('Clockwise. The turn stays with its player.', 'Im Uhrzeigersinn. Wer am Zug ist, bleibt es.'),
  direction: msg('Attack direction', 'Angriffsrichtung'),
  byHand: msg('To put a mistake right. Left is clockwise.', 'Um einen Irrtum zu beheben. Links ist im Uhrzeigersinn.'),
  name: msg('Name', 'Name'),
  after: msg('Sits to the left of', 'Sitzt links von'),
  enters: msg(
    'They enter when the turn reaches their seat, with three build-up turns.',
    'Der Einstieg kommt, wenn der Zug den Platz erreicht, mit drei Aufbauzügen.',
  ),
  sit: msg('Take a seat', 'Platz nehmen'),
};

export function SeatingSheet() {
  const { view, state, voice, act } = useTable();
  const { t, name } = voice;
  // The list stays put as players move in it, although the board may start from another of them.
  const [listed, setListed] = useState(() => seatsInView(view, state));
  const swap = (index: number) => {
    const [player, after] = listed.slice(index) as [PlayerId, PlayerId];
    const taken = act({ do: 'reseat', player: name(player), after: name(after) });
    if (taken) setListed(listed.toSpliced(index, 2, after, player));
  };
  return (
    <Sheet title={SEATING}>
      <p className={styles.hint}>{t(TEXT.order)}</p>
      <ol className={styles.list}>
        {listed.map((player, index) => (
          <li key={player}>
            <span>{name(player)}</span>
            <MoveButtons name={name(player)} index={index} count={listed.length} onSwap={swap} />
          </li>
        ))}
      </ol>
      <Chips
        legend={t(TEXT.direction)}
        chosen={state.direction ?? 'left'}
        options={(['left', 'right'] as const).map((direction) => [direction, capitalized(t(DIRECTIONS[direction]))])}
        onChoose={(direction) => act({ do: 'direction', direction })}
      >
        {t(TEXT.byHand)}
      </Chips>
    </Sheet>
  );
}

export function LatecomerSheet() {
  const { view, state, voice, act, show } = useTable();
  const { t, name } = voice;
  const id = useId();
  const seated = seatsInView(view, state);
  const [player, setPlayer] = useState('');
  const [after, setAfter] = useState(seated.at(-1) ?? (state.chairs[0] as PlayerId));
  return (
    <Sheet title={LATECOMER}>
      <form
        className={styles.stack}
        onSubmit={(event) => {
          event.preventDefault();
          if (act({ do: 'join', player: player.trim(), after: name(after) })) show(null);
        }}
      >
        <div className={styles.field}>
          <label htmlFor={id}>{t(TEXT.name)}</label>
          <input
            id={id}
            maxLength={MAX_NAME_LENGTH}
            value={player}
            onChange={({ target }) => setPlayer(target.value)}
          />
        </div>
        {seated.length > 0 && (
          <Chips
            legend={t(TEXT.after)}
            chosen={after}
            options={seated.map((each) => [each, name(each)])}
            onChoose={setAfter}
          >
            {t(TEXT.enters)}
          </Chips>
        )}
        <div className={styles.actions}>
          <Button type="submit" tone="primary" disabled={player.trim() === ''}>
            {t(TEXT.sit)}
          </Button>
        </div>
      </form>
    </Sheet>
  );
}
