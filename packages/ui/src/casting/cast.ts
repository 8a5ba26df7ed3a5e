import { type Game, type GameState, gameAt, type Note, type Proposal, type Refusal } from '@uhrwerk/engine';
import type { Microstep } from '../session/timeline.ts';
import type { CastingState } from '../text/index.ts';

/** A state of the casting chart, as one cast left it. */
export interface Visit {
  readonly game: Game;
  readonly notes: readonly Note[];
  /** It is waiting for an answer. */
  readonly asking: boolean;
}

/** What is known so far of one cast or activation. */
export interface Cast {
  readonly proposal: Proposal;
  readonly current: CastingState;
  readonly visits: Partial<Record<CastingState, Visit>>;
  /** Why it is reversed, and in which state. */
  readonly refused: { readonly refusal: Refusal; readonly state: CastingState } | null;
}

interface Open {
  readonly depth: number;
  /** The cast in whose step 7 this is a mana ability. */
  readonly host: Open | null;
  proposal: Proposal;
  current: CastingState;
  refused: Cast['refused'];
  readonly visits: Map<CastingState, { state: GameState; notes: Note[]; asking: boolean }>;
}

/** The latest cast in these microsteps. Mana abilities activated for it count as its step 7. `game` lends its cards. */
export function castIn(game: Game, microsteps: readonly Microstep[]): Cast | null {
  const open: Open[] = [];
  let latest: Open | undefined;
  for (const microstep of microsteps) {
    const [chart, state] = microstep.position.split('.') as [string, CastingState];
    if (chart !== 'casting') continue;
    const begun = state === 'announce' && microstep.from !== microstep.position && begin(microstep, open.at(-1));
    if (begun) open.push(begun);
    const innermost = open.at(-1);
    if (!innermost) continue;
    latest = innermost.host ?? innermost;
    record(latest, innermost.host ? 'mana' : state, microstep, !innermost.host);
    if ((state === 'cast' || state === 'reverse') && !microstep.question) open.pop();
  }
  if (!latest) return null;
  const visits = [...latest.visits].map(([key, { state, ...rest }]) => [key, { game: gameAt(game, state), ...rest }]);
  return {
    proposal: latest.proposal,
    current: latest.current,
    refused: latest.refused,
    visits: Object.fromEntries(visits),
  };
}

function begin({ state: { frames } }: Microstep, outer: Open | undefined): Open | null {
  const proposal = frames.at(-1);
  if (proposal?.kind !== 'proposal') return null;
  const host = outer ? (outer.host ?? outer) : null;
  return { depth: frames.length - 1, host, proposal, current: 'announce', refused: null, visits: new Map() };
}

function record(cast: Open, key: CastingState, { state, notes, question, refusal }: Microstep, isOwn: boolean): void {
  const frame = state.frames[cast.depth];
  if (frame?.kind === 'proposal') cast.proposal = frame;
  const reason = isOwn && (cast.proposal.refusal ?? refusal);
  if (reason && reason.code !== 'malformed' && !question)
    cast.refused ??= { refusal: reason, state: reason.step ?? cast.current };
  cast.current = key;
  cast.visits.set(key, { state, notes: [...(cast.visits.get(key)?.notes ?? []), ...notes], asking: question !== null });
}
