import { STEPS, type Step } from '../cards/terms.ts';
import { anyoneCanAttack, hasFirstStrikers } from '../combat/index.ts';
import { chooseAmong } from '../effects/choices.ts';
import { endEffects, reachEndStepOf, reachTurnOf } from '../effects/durations.ts';
import { draw, move } from '../events/actions.ts';
import { event, NO_CAUSE } from '../events/event.ts';
import { forgetDeparted } from '../events/last-known.ts';
import { perform } from '../events/perform.ts';
import { boardOf } from '../layers/board.ts';
import { forbiddenBy, limitOn, permissions } from '../layers/rules.ts';
import { emptyPool } from '../mana/emptying.ts';
import { fork, type Game, memoized } from '../state/game.ts';
import { objectAt, playerAt, setDamage, setPlayer, takeTimestamp } from '../state/objects.ts';
import { triggersAreWaiting } from '../triggers/stack-triggers.ts';
import { endsInLoop } from './loops.ts';
import { optionsOf } from './options.ts';
import { phase } from './phasing.ts';
import { giveActivePlayerPriority } from './priority.ts';
import { checkDayAndNight } from './sagas-and-days.ts';
import { isSkipped, passOver, skips } from './skips.ts';
import { stateBasedActionsApply } from './state-based.ts';
import { takeStock } from './stock.ts';
import { untapPermanents } from './untap.ts';

const AFTER_UNTAP = STEPS.slice(1);
const WITHOUT_DRAW = AFTER_UNTAP.filter((step) => step !== 'draw');
const WITH_ATTACKERS: readonly Step[] = ['attackers', 'blockers', 'firstStrike', 'damage', 'endCombat'];
const HAND_SIZE = 7;
const HAND_SIZE_CHANGES = {
  handSize: (_: number, size: number) => size,
  handSizeBy: (size: number, by: number) => size + by,
};

export const activePlayerIsIn = ({ state }: Game): boolean => state.present.includes(state.turn.player);

/** Ends the step before, and with it the mana in pools (500.5) and, if that was its last step, combat (511.3). */
function enterStep(game: Game, step: Step): void {
  const { state } = game;
  for (const player of state.order) if (playerAt(game, player).pool.length > 0) emptyPool(game, player, step);
  if (state.effects.length > 0) passOver(game, step);
  if ((state.combat || state.effects.length > 0) && !WITH_ATTACKERS.includes(step)) {
    state.combat = null;
    endEffects(game, ({ until }) => until === 'endOfCombat');
  }
  state.step = step;
  state.agenda = state.agenda.slice(state.agenda.indexOf(step) + 1);
  giveActivePlayerPriority(game);
}

export function beginStep(game: Game, step: Step): void {
  enterStep(game, step);
  const { player } = game.state.turn;
  // An idle end step is left out.
  if (step === 'end' || step === 'cleanup') reachEndStepOf(game, player);
  perform(game, [event('step', player, player, NO_CAUSE, { detail: step })]);
}

/** E8: a build-up turn is the "last turn" of the next build-up turn alone. */
function beginHistory({ state }: Game): void {
  const shared = state.lastSharedTurn ?? state.history;
  const isAlone = state.turn.kind === 'buildUp';
  state.lastTurn = isAlone ? state.history : shared;
  state.lastSharedTurn = isAlone ? shared : null;
  state.history = [];
}

export function untapStep(game: Game): void {
  const { state } = game;
  const { player, number } = state.turn;
  if (endsInLoop(game)) return;
  forgetDeparted(game);
  beginHistory(game);
  setPlayer(game, player, {
    landsPlayed: 0,
    turnBegan: takeTimestamp(game),
    turnBeforeBegan: playerAt(game, player).turnBegan,
  });
  reachTurnOf(game, player);
  // 103.8a
  state.agenda = number === 1 && state.order.length === 2 ? WITHOUT_DRAW : AFTER_UNTAP;
  beginStep(game, 'untap');
  if (!skips(game, player, 'untapStep')) {
    phase(game, player);
    checkDayAndNight(game, state.lastTurn);
    untapPermanents(game, player);
  }
  // 502.4
  state.priority = null;
}

export function drawStep(game: Game): void {
  beginStep(game, 'draw');
  if (activePlayerIsIn(game)) draw(game, game.state.turn.player, 1, NO_CAUSE);
}

/** 514. Nobody gets priority, unless something happens. */
export function cleanupStep(game: Game): void {
  beginStep(game, 'cleanup');
  if (activePlayerIsIn(game)) discardToHandSize(game);
  for (const id of game.state.battlefield) {
    const { damage } = objectAt(game, id);
    if (damage > 0 && !forbiddenBy(game, 'heal', id)) setDamage(game, id, 0);
  }
  endEffects(game, ({ until }) => until === 'endOfTurn');
  takeStock(game);
  game.state.priority = null;
}

function discardToHandSize(game: Game): void {
  const { player } = game.state.turn;
  const candidates = playerAt(game, player).hand;
  const excess = candidates.length - Math.max(0, limitOn(game, player, HAND_SIZE, HAND_SIZE_CHANGES));
  if (excess <= 0 || permissions(game, 'keepAnyHand', player) > 0) return;
  const suggested = candidates.slice(-excess);
  const cards = chooseAmong(game, {
    player,
    source: null,
    purpose: 'handSize',
    candidates,
    min: excess,
    max: excess,
    suggested,
  });
  move(game, cards, 'graveyard', { source: null, by: player }, { detail: 'discard' });
}

/** The step that follows this one, or `null` when the turn is over. */
export const nextStep = memoized(
  (game): Step | null => game.state.agenda.find((step) => takesPlace(game, step)) ?? null,
);

function takesPlace(game: Game, step: Step): boolean {
  switch (step) {
    case 'blockers':
    case 'damage':
      // 508.8
      return game.state.combat !== null;
    case 'firstStrike':
      return game.state.combat !== null && hasFirstStrikers(game);
    case 'draw':
      return !isSkipped(game, step);
    case 'cleanup':
      return true;
    default:
      if (isSkipped(game, step)) return false;
      // It clears away the combat before it.
      if (step === 'beginCombat' && game.state.combat) return true;
      return !game.settings.shortcuts || !isIdle(game, step);
  }
}

/** Nothing would trigger or change in that step, and nobody could act (732). */
function isIdle(game: Game, step: Step): boolean {
  const watchesStep = boardOf(game).triggers.some(({ effect }) =>
    effect.chapter
      ? step === 'main1'
      : effect.on.some(({ type, detail }) => type === 'step' && (detail ?? step) === step),
  );
  if (watchesStep || triggersAreWaiting(game)) return false;
  const trial = fork(game);
  enterStep(trial, step);
  if (step === 'attackers' && activePlayerIsIn(game) && anyoneCanAttack(trial)) return false;
  if (trial.state.present.some((player) => optionsOf(trial, player, 1).length > 0)) return false;
  return boardOf(trial) === boardOf(game) || !stateBasedActionsApply(trial);
}
