import { chooseAmong } from '../effects/choices.ts';
import { agrees } from '../effects/options.ts';
import { eventOn, moveEvent } from '../events/actions.ts';
import { chooseProtector } from '../events/entering.ts';
import { event, NO_CAUSE } from '../events/event.ts';
import { perform } from '../events/perform.ts';
import { replace } from '../events/replacement.ts';
import { controllerOf } from '../layers/characteristics.ts';
import { blameFor } from '../lifecycle/blame.ts';
import { cardPlugIn } from '../lifecycle/plug-in.ts';
import { revertAura } from '../resolution/resolve.ts';
import { note } from '../run/run.ts';
import { countersOn } from '../select/amounts.ts';
import { scopeOf } from '../select/scope.ts';
import type { GameEvent } from '../state/events.ts';
import { type Game, memoized } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { exists, objectAt, remember, setObject, setPlayer } from '../state/objects.ts';
import { eliminate, inTurnOrder } from '../table/index.ts';
import { check, type Finding, type Findings } from './findings.ts';
import { endsInLoop } from './loops.ts';
import { giveActivePlayerPriority } from './priority.ts';
import { takeStock } from './stock.ts';

const LOSS_RULES = { life: '704.5a', library: '704.5b', poison: '704.5c' } as Record<string, string>;

const isEmpty = ({ losses, permanents, legends }: Findings): boolean =>
  losses.length + permanents.length + legends.length === 0;

export const stateBasedActionsApply = memoized((game) => game.state.fallen.length > 0 || !isEmpty(check(game)));

/** 704.3: all that apply, as one event. The chart checks again until none do. */
export function performStateBasedActions(game: Game): void {
  takeStock(game);
  const findings = check(game);
  const returning = returningCommanders(game);
  if ((isEmpty(findings) && returning.length === 0) || endsInLoop(game)) return;
  const { losses, permanents, legends } = findings;
  for (const { player, reason } of losses)
    note(game, { kind: 'stateBased', subject: player, rule: LOSS_RULES[reason] ?? '' });
  const all = [...permanents, ...returning, ...legends.flatMap((group) => surplusLegends(game, group))];
  for (const { id, rule } of all) note(game, { kind: 'stateBased', subject: id, rule });
  perform(
    game,
    all.flatMap((finding) => eventsOf(game, finding, all)),
  );
  if (losses.length > 0)
    eliminate(
      game,
      cardPlugIn,
      losses.filter(({ player }) => isNotSpared(game, player)),
    );
  takeStock(game);
  reopenPriority(game);
}

/** "If you would lose the game, instead". */
function isNotSpared(game: Game, player: PlayerId): boolean {
  if (replace(game, event('lose', player, player, NO_CAUSE))) return true;
  setPlayer(game, player, { doomed: null });
  return false;
}

/** 514.3a: if something happens in the cleanup step, players get priority and another one follows. */
export function reopenPriority(game: Game): void {
  if (game.state.priority || game.state.agenda.length > 0) return;
  giveActivePlayerPriority(game);
  game.state.agenda = ['cleanup'];
}

/** Each is offered once, and their owners decide in turn order (101.4). */
function returningCommanders(game: Game): Finding[] {
  const { fallen } = game.state;
  if (fallen.length === 0) return [];
  game.state.fallen = [];
  return inTurnOrder(game.state).flatMap((owner) =>
    fallen
      .filter((id) => exists(game, id) && objectAt(game, id).owner === owner)
      .filter((id) => agrees({ game, scope: scopeOf(owner, id) }, owner, [], true, 'commandZone'))
      .map((id) => ({ id, action: 'toCommandZone', rule: '704.6d' })),
  );
}

function surplusLegends(game: Game, candidates: readonly ObjectId[]): Finding[] {
  const player = controllerOf(game, candidates[0] as ObjectId);
  const [kept] = chooseAmong(game, { player, source: null, purpose: 'keepLegend', candidates, min: 1, max: 1 });
  return candidates.filter((id) => id !== kept).map((id) => ({ id, action: 'bury', rule: '704.5j' }));
}

const REMOVALS = ['exile', 'bury', 'sacrifice', 'destroy'];

/** What needs no event is done here. A permanent that several rules remove goes once. */
function eventsOf(game: Game, finding: Finding, all: readonly Finding[]): GameEvent[] {
  const { id, action, rule, surplus } = finding;
  const own = all.filter((other) => other.id === id);
  const [removal] = REMOVALS.flatMap((kind) => own.filter((other) => other.action === kind));
  if (removal && removal !== finding) return [];
  if (surplus) return [eventOn(game, 'removeCounters', id, NO_CAUSE, surplus.count, surplus.counter)];
  if (action === 'toCommandZone') return [moveEvent(game, id, 'command', NO_CAUSE)];
  const cause = { source: null, by: rule === '704.5j' ? null : blameFor(game, id) };
  if (action === 'unattach' || (rule === '704.5m' && revertAura(game, id))) setObject(game, id, { attachedTo: null });
  else if (action === 'forgetDeathtouch') remember(game, id, { deathtouched: false });
  else if (action === 'destroy') return [eventOn(game, 'destroy', id, cause)];
  else if (action === 'sacrifice') return [moveEvent(game, id, 'graveyard', NO_CAUSE, { detail: 'sacrifice' })];
  else if (action === 'exile') return [moveEvent(game, id, 'exile', NO_CAUSE)];
  else if (action === 'findProtector')
    return chooseProtector(game, id, controllerOf(game, id)) ? [] : [moveEvent(game, id, 'graveyard', NO_CAUSE)];
  else if (action === 'bury') return [moveEvent(game, id, 'graveyard', cause, { detail: 'stateBased' })];
  else {
    const count = Math.min(countersOn(game, id, '+1/+1'), countersOn(game, id, '-1/-1'));
    return ['+1/+1', '-1/-1'].map((name) => eventOn(game, 'removeCounters', id, NO_CAUSE, count, name));
  }
  return [];
}
