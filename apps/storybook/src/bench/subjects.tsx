import type { Game, Note, PlayerId } from '@uhrwerk/engine';
import {
  CastingSteps,
  castIn,
  microstepsUpTo,
  RefusalNote,
  Scores,
  Sentences,
  type Session,
  told,
  useLocale,
} from '@uhrwerk/ui';
import type { ChartName } from '@uhrwerk/ui/chart';
import { ChartView } from '@uhrwerk/ui/chart-view';
import { type Message, msg, stateName, voiceOf } from '@uhrwerk/ui/text';
import type { ComponentType } from 'react';
import styles from './Bench.module.css';
import type { Moment } from './moments.ts';

interface View {
  readonly session: Session;
  readonly game: Game;
  readonly now: Moment;
  /** It ends with `now`. */
  readonly past: readonly Moment[];
}

/** What a group of pages shows beside the table and the stack. */
export interface Subject {
  readonly title: Message;
  readonly Detail: ComponentType<View>;
  readonly chart: ChartName;
  /** The states that have been passed through. The last is lit. */
  trail(view: View): readonly string[];
}

const SO_FAR = msg('So far', 'Bisher');
const LOG_LENGTH = 8;

const actionAt = ({ session, now }: View) => microstepsUpTo(session.timeline.line, now.cursor);

export const casting: Subject = {
  title: msg('The cast', 'Das Wirken'),
  Detail: (view) => <CastingSteps cast={castIn(view.game, actionAt(view))} />,
  chart: 'casting',
  trail: (view) => actionAt(view).flatMap(({ from, position }) => [from, position]),
};

export const turn: Subject = {
  title: SO_FAR,
  Detail: (view) => <Log {...view} tells={({ kind }) => kind !== 'answer'} />,
  chart: 'turn',
  trail: ({ past, now }) => positionsIn(past, now.state.turn.number),
};

export const table: Subject = {
  title: SO_FAR,
  Detail: (view) => <Log {...view} tells={concernsTheTable} />,
  chart: 'table',
  trail: ({ past }) => positionsIn(past),
};

export const seatOf = (player: PlayerId): Subject => ({
  ...table,
  trail: ({ past }) => atFirstTable(past).map(({ state }) => `seat.${state.seats[player]?.status}`),
  chart: 'seat',
});

const atFirstTable = (moments: readonly Moment[]) => moments.filter(({ state }) => state.table === 0);

const positionsIn = (moments: readonly Moment[], turnNumber?: number): string[] =>
  atFirstTable(moments).flatMap(({ position, state }) =>
    (turnNumber ?? state.turn.number) === state.turn.number ? position : [],
  );

const concernsTheTable = (note: Note): boolean =>
  note.kind === 'event'
    ? ['damage', 'attack', 'gainLife'].includes(note.event.type)
    : !['answer', 'stateBased'].includes(note.kind);

export function LiveChart({ chart, trail }: { readonly chart: ChartName; readonly trail: readonly string[] }) {
  const locale = useLocale();
  const label = (id: string) => stateName(locale, id);
  return <ChartView chart={chart} title={label(chart)} label={label} position={trail.at(-1) ?? null} trail={trail} />;
}

function Log({ game, now, past, tells }: View & { readonly tells: (note: Note) => boolean }) {
  const locale = useLocale();
  const voiceAt = ({ state }: Moment) => voiceOf(locale, { state, cards: game.cards });
  const sentences = past.flatMap((moment) => told(voiceAt(moment), moment.notes.filter(tells)));
  const isScored = now.state.seats.some(({ points }) => points > 0);
  return (
    <div className={styles.log}>
      <Sentences>{sentences.slice(-LOG_LENGTH)}</Sentences>
      {now.refusal && <RefusalNote refusal={now.refusal} voice={voiceAt(now)} />}
      {isScored && <Scores tables={[game]} />}
    </div>
  );
}
