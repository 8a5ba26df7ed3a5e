import { CASTING_STEPS, objectAt } from '@uhrwerk/engine';
import { type CastingState, isWorthTelling, type Message, msg } from '../text/index.ts';
import type { Cast, Visit } from './cast.ts';

export const BAR_STATES: readonly CastingState[] = [...CASTING_STEPS, 'cast'];

export type Progress = 'ahead' | 'done' | 'idle' | 'refused';

export const IDLE_REASONS: Partial<Record<CastingState, Message>> = {
  choose: msg('nothing to choose', 'keine Wahl'),
  targets: msg('no targets', 'keine Ziele'),
  divide: msg('nothing to divide', 'nichts zu teilen'),
  mana: msg('no mana to make', 'kein Mana nötig'),
  pay: msg('nothing to pay', 'nichts zu zahlen'),
};

export const ANNOUNCED = msg(
  '{player} announces {action, select, spell {{card}} other {an ability of {card}}}.',
  '{player} kündigt {action, select, spell {{card}} other {eine Fähigkeit von {card}}} an.',
);
export const LEGAL = msg('Nothing forbids it.', 'Nichts spricht dagegen.');

export const spellOf = ({ proposal }: Cast, { game }: Visit) => objectAt(game, proposal.object).spell;

export function progressOf(cast: Cast | null, state: CastingState): Progress {
  if (!cast) return 'ahead';
  if (cast.refused?.state === state) return 'refused';
  const visit = cast.visits[state];
  if (visit) return !visit.asking && hadNothingToDo(cast, state, visit) ? 'idle' : 'done';
  const isSkipped = BAR_STATES.indexOf(state) < BAR_STATES.indexOf(cast.refused?.state ?? cast.current);
  return isSkipped ? 'idle' : 'ahead';
}

function hadNothingToDo(cast: Cast, state: CastingState, visit: Visit): boolean {
  switch (state) {
    case 'choose':
    case 'mana':
      return !visit.notes.some(isWorthTelling);
    case 'targets':
      return !spellOf(cast, visit)?.parts.some(({ targets }) => targets.flat().length > 0);
    case 'divide':
      return !spellOf(cast, visit)?.parts.some(({ shares }) => shares.length > 0);
    case 'pay':
      return cast.proposal.ledger?.components.length === 0;
    default:
      return false;
  }
}
