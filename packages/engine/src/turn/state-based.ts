import type { Face } from '../cards/card.ts';
import { canAttach } from '../effects/attachment.ts';
import { chooseAmong } from '../effects/choices.ts';
import { eventOn, moveEvent } from '../events/actions.ts';
import { NO_CAUSE } from '../events/event.ts';
import { perform } from '../events/perform.ts';
import { characteristicsOf, controllerOf, hasKeyword } from '../layers/characteristics.ts';
import { forbiddenBy } from '../layers/rules.ts';
import { blameFor } from '../lifecycle/blame.ts';
import { cardPlugIn } from '../lifecycle/plug-in.ts';
import { revertAura } from '../resolution/resolve.ts';
import { note } from '../run/run.ts';
import { countersOn } from '../select/amounts.ts';
import type { GameEvent } from '../state/events.ts';
import { type Game, memoized } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { NO_COUNTERS, objectAt, playerAt, remember, setObject } from '../state/objects.ts';
import type { GameObject } from '../state/state.ts';
import { type Elimination, eliminate, limitCrossed, seatOf } from '../table/index.ts';
import { giveActivePlayerPriority } from './priority.ts';
import { takeStock } from './stock.ts';

type Action = 'bury' | 'destroy' | 'unattach' | 'cancelCounters' | 'forgetDeathtouch';

interface Finding {
  readonly id: ObjectId;
  readonly action: Action;
  readonly rule: string;
}

interface Findings {
  readonly losses: readonly Elimination[];
  readonly permanents: readonly Finding[];
  /** Legends of one name and controller (704.5j). */
  readonly legends: readonly ObjectId[][];
}

const LOSS_RULES = { life: '704.5a', library: '704.5b', poison: '704.5c' } as Record<string, string>;

const isEmpty = ({ losses, permanents, legends }: Findings): boolean =>
  losses.length + permanents.length + legends.length === 0;

export const stateBasedActionsApply = memoized((game) => !isEmpty(check(game)));

/** 704.3: all that apply, as one event. The chart checks again until none do. */
export function performStateBasedActions(game: Game): void {
  takeStock(game);
  const findings = check(game);
  if (isEmpty(findings)) return;
  const { losses, permanents, legends } = findings;
  for (const { player, reason } of losses)
    note(game, { kind: 'stateBased', subject: player, rule: LOSS_RULES[reason] ?? '' });
  const all = [...permanents, ...legends.flatMap((group) => surplusLegends(game, group))];
  for (const { id, rule } of all) note(game, { kind: 'stateBased', subject: id, rule });
  perform(
    game,
    all.flatMap((finding) => eventsOf(game, finding, all)),
  );
  if (losses.length > 0) eliminate(game, cardPlugIn, losses);
  takeStock(game);
  reopenPriority(game);
}

/** 514.3a: if something happens in the cleanup step, players get priority and another one follows. */
export function reopenPriority(game: Game): void {
  if (game.state.priority) return;
  giveActivePlayerPriority(game);
  game.state.agenda = ['cleanup'];
}

function check(game: Game): Findings {
  const losses: Elimination[] = [];
  const permanents: Finding[] = [];
  let legends: Map<string, ObjectId[]> | undefined;
  for (const player of game.state.present) {
    const loss = lossOf(game, player);
    if (loss) losses.push(loss);
  }
  for (const id of game.state.battlefield) {
    const face = characteristicsOf(game, id);
    checkPermanent(game, objectAt(game, id), face, permanents);
    if (!face.supertypes.includes('legendary')) continue;
    const key = `${controllerOf(game, id)} ${face.name}`;
    legends ??= new Map();
    legends.set(key, [...(legends.get(key) ?? []), id]);
  }
  return { losses, permanents, legends: legends ? [...legends.values()].filter((group) => group.length > 1) : [] };
}

function lossOf(game: Game, player: PlayerId): Elimination | null {
  const { doomed } = playerAt(game, player);
  const reason = doomed?.reason === 'library' ? 'library' : limitCrossed(seatOf(game.state, player));
  if (!reason || forbiddenBy(game, 'lose', player)) return null;
  return { player, reason, credit: doomed?.reason === reason ? doomed.by : null };
}

function checkPermanent(
  game: Game,
  object: GameObject,
  { types, subtypes, toughness }: Face,
  findings: Finding[],
): void {
  const { id, damage, memory, attachedTo, counters } = object;
  const find = (action: Action, rule: string) => findings.push({ id, action, rule });
  if (toughness !== null && types.includes('creature')) {
    if (toughness <= 0) find('bury', '704.5f');
    else if (damage >= toughness || memory.deathtouched) {
      if (!hasKeyword(game, id, 'indestructible')) find('destroy', damage >= toughness ? '704.5g' : '704.5h');
      else if (memory.deathtouched) find('forgetDeathtouch', '704.5h');
    }
  }
  if (types.includes('planeswalker') && countersOn(game, id, 'loyalty') === 0) find('bury', '704.5i');
  if (types.includes('battle') && countersOn(game, id, 'defense') === 0 && !hasTriggerPending(game, id))
    find('bury', '704.5v');
  if (
    attachedTo === null ? subtypes.includes('Aura') : !canAttach(game, id, attachedTo) || hostHasLeft(game, attachedTo)
  ) {
    if (subtypes.includes('Aura')) find('bury', '704.5m');
    else find('unattach', '704.5n');
  }
  if (counters !== NO_COUNTERS && counters['+1/+1'] && counters['-1/-1']) find('cancelCounters', '704.5q');
}

const hostHasLeft = ({ state }: Game, host: number): boolean =>
  ['out', 'waiting', 'away', 'gone'].includes(state.seats[host]?.status ?? '');

const hasTriggerPending = (game: Game, id: ObjectId): boolean =>
  game.state.triggers.some(({ scope }) => scope.self === id) ||
  game.state.stack.some((each) => objectAt(game, each).spell?.scope.self === id);

function surplusLegends(game: Game, candidates: readonly ObjectId[]): Finding[] {
  const player = controllerOf(game, candidates[0] as ObjectId);
  const [kept] = chooseAmong(game, { player, source: null, purpose: 'keepLegend', candidates, min: 1, max: 1 });
  return candidates.filter((id) => id !== kept).map((id) => ({ id, action: 'bury', rule: '704.5j' }));
}

/** What needs no event is done here. A permanent that several rules remove goes once. */
function eventsOf(game: Game, finding: Finding, all: readonly Finding[]): GameEvent[] {
  const { id, action, rule } = finding;
  const removal =
    all.find((other) => other.id === id && other.action === 'bury') ??
    all.find((other) => other.id === id && other.action === 'destroy');
  if (removal && removal !== finding) return [];
  const cause = { source: null, by: rule === '704.5j' ? null : blameFor(game, id) };
  if (action === 'unattach' || (rule === '704.5m' && revertAura(game, id))) setObject(game, id, { attachedTo: null });
  else if (action === 'forgetDeathtouch') remember(game, id, { deathtouched: false });
  else if (action === 'destroy') return [eventOn(game, 'destroy', id, cause)];
  else if (action === 'bury') return [moveEvent(game, id, 'graveyard', cause, { detail: 'stateBased' })];
  else {
    const count = Math.min(countersOn(game, id, '+1/+1'), countersOn(game, id, '-1/-1'));
    return ['+1/+1', '-1/-1'].map((name) => eventOn(game, 'removeCounters', id, NO_CAUSE, count, name));
  }
  return [];
}
