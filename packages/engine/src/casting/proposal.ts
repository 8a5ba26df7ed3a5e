import { copyProposal } from '../state/copies.ts';
import type { Proposal } from '../state/frames.ts';
import { fork, type Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import type { GameState, Spell } from '../state/state.ts';

const NONE: readonly never[] = [];

type Beginning = Pick<Proposal, 'action' | 'index' | 'from' | 'ways' | 'granted' | 'manual'>;

export function newProposal(game: Game, player: PlayerId, source: ObjectId, beginning: Beginning): Proposal {
  return {
    kind: 'proposal',
    action: beginning.action,
    player,
    source,
    index: beginning.index,
    from: beginning.from,
    object: source,
    manual: beginning.manual,
    granted: beginning.granted,
    ways: beginning.ways,
    alternative: null,
    additional: NONE,
    symbols: null,
    ledger: null,
    unpaid: NONE,
    intended: NONE,
    manaReady: false,
    refusal: null,
    checkpoint: game.state,
    interventions: NONE,
  };
}

/** Pushes the frame, with the game as it is now to go back to. */
export function propose(game: Game, proposal: Proposal): void {
  const checkpoint = fork(game).state;
  checkpoint.frames = NONE;
  const frame = copyProposal(proposal);
  frame.checkpoint = checkpoint;
  game.state.frames = [...game.state.frames, frame];
}

/** The innermost frame, if it is a cast or an activation. */
export function openProposal({ frames }: GameState): Proposal | null {
  const frame = frames.at(-1);
  return frame?.kind === 'proposal' ? frame : null;
}

export function proposalOf(game: Game): Proposal {
  const proposal = openProposal(game.state);
  if (!proposal) throw new Error('Nothing is being cast');
  return proposal;
}

export function amend(game: Game, patch: Partial<Proposal>): Proposal {
  const proposal = Object.assign(copyProposal(proposalOf(game)), patch);
  game.state.frames = game.state.frames.with(-1, proposal);
  return proposal;
}

export function spellOf(game: Game, id: ObjectId): Spell {
  const { spell } = objectAt(game, id);
  if (!spell) throw new Error(`Object ${id} is not on the stack`);
  return spell;
}
