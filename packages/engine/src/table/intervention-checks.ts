import { minutesOfDay } from '../clockwise/clock.ts';
import { reversalRefusal } from '../clockwise/direction.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import type { PlayerId } from '../state/ids.ts';
import { isInGame } from './seats.ts';
import { FORMAT_OPTIONS, isCount, isName, isSameName, MAX_PLAYERS } from './setup-checks.ts';
import {
  ELIMINATION_REASONS,
  type Elimination,
  type SeatSetup,
  type TableIntervention,
  type TableState,
} from './state.ts';

const MALFORMED = refusal('malformed', '');

/** Why the table would not take this now, if it wouldn't. */
export function tableRefusal(state: TableState, input: TableIntervention): Refusal | null {
  if (state.result) return refusal('gameOver', '104.1');
  switch (input.type) {
    case 'concede':
      return inGame(state, input.player);
    case 'leave':
      return seated(state, input.player);
    case 'join':
      return endless(state, 'E11') ?? latecomer(state, input.player) ?? neighbour(state, input.after);
    case 'clock':
      return timeOfDay(input.time);
    case 'agree':
      return null;
    case 'eliminate':
      if (!Array.isArray(input.players)) return MALFORMED;
      return eliminations(
        state,
        input.players.map((player) => ({ player, reason: 'judge', credit: input.credit })),
      );
    case 'reportEliminations':
      return Array.isArray(input.eliminations) ? eliminations(state, input.eliminations) : MALFORMED;
    case 'setCredit':
      return correction(state, input.elimination, input.credit);
    case 'setLife':
      return inGame(state, input.player) ?? (Number.isSafeInteger(input.life) ? null : MALFORMED);
    case 'setPoison':
      return inGame(state, input.player) ?? (isCount(input.poison) ? null : MALFORMED);
    case 'setDirection':
      if (state.format.name === 'free-for-all') return refusal('notInThisFormat', 'U2');
      return FORMAT_OPTIONS.direction.includes(input.direction) ? null : MALFORMED;
    case 'setClosingTime':
      if (state.format.variant === 'true-highlander') return refusal('notInThisFormat', 'V2.3');
      return endless(state, 'V1.2') ?? (input.time === null ? null : timeOfDay(input.time));
    case 'reseat':
      return (
        seated(state, input.player) ?? seated(state, input.after) ?? (input.player === input.after ? MALFORMED : null)
      );
    case 'reportRemoval':
      return removal(state, input.by, input.controller);
    case 'reportExtraTurn':
      return inGame(state, input.player) ?? (state.turn.kind === 'buildUp' ? refusal('buildingUp', 'E8') : null);
    case 'reportReversal':
      return reversalRefusal(state);
    case 'news':
      return Array.isArray(input.seats) && input.seats.length > 0 ? null : MALFORMED;
  }
}

const known = (state: TableState, player: PlayerId) =>
  isCount(player) && player < state.seats.length ? null : refusal('noSuchPlayer', '');

const seated = (state: TableState, player: PlayerId) =>
  known(state, player) ?? (state.order.includes(player) ? null : refusal('notAtThisTable', '', player));

const inGame = (state: TableState, player: PlayerId) =>
  seated(state, player) ?? (isInGame(state, player) ? null : refusal('notInGame', '800.4', player));

/** At a deserted table a latecomer can only name an empty chair. */
const neighbour = (state: TableState, after: PlayerId) =>
  state.order.length === 0 && state.chairs.includes(after) ? null : seated(state, after);

const endless = (state: TableState, rule: string) =>
  state.format.name === 'endless' ? null : refusal('notInThisFormat', rule);

const timeOfDay = (time: string) => (minutesOfDay(time) === null ? refusal('notATime', '') : null);

function latecomer({ seats }: TableState, player: SeatSetup): Refusal | null {
  if (!isName(player?.name)) return MALFORMED;
  const namesake = seats.findIndex(({ name }) => isSameName(name, player.name));
  if (namesake !== -1) return refusal('nameTaken', '', namesake);
  return seats.filter(({ status }) => status !== 'gone').length < MAX_PLAYERS ? null : refusal('tableFull', '');
}

function eliminations(state: TableState, all: readonly Elimination[]): Refusal | null {
  if (all.length === 0) return MALFORMED;
  for (const elimination of all) {
    if (!ELIMINATION_REASONS.includes(elimination?.reason) || !isCount(elimination.permanents ?? 0)) return MALFORMED;
    const { player, credit } = elimination;
    const fault = inGame(state, player) ?? (credit === null ? null : known(state, credit));
    if (fault) return fault;
  }
  return null;
}

function correction(state: TableState, index: number, credit: PlayerId | null): Refusal | null {
  const record = isCount(index) ? state.eliminations[index] : undefined;
  if (!record) return refusal('noSuchElimination', 'E3');
  if (credit === null) return null;
  return known(state, credit) ?? (credit === record.player ? refusal('ownCredit', 'E3', credit) : null);
}

function removal(state: TableState, by: PlayerId, controller: PlayerId | null): Refusal | null {
  if (state.format.variant !== 'mutual-destruction') return refusal('notInThisFormat', 'V3.1');
  const fault = seated(state, by) ?? (controller === null ? null : seated(state, controller));
  if (fault) return fault;
  if (by === controller) return refusal('ownCredit', 'V3.2', by);
  return [by, controller].includes(state.builder?.player as PlayerId) ? refusal('buildingUp', 'E8') : null;
}
