import type { Face } from '../cards/card.ts';
import type { Limit } from '../cards/continuous.ts';
import { canAttach } from '../effects/attachment.ts';
import { boardOf } from '../layers/board.ts';
import { characteristicsOf, controllerOf, hasKeyword } from '../layers/characteristics.ts';
import { keptWithObject } from '../layers/kept.ts';
import { forbiddenBy, permissions, rulesOn } from '../layers/rules.ts';
import { amountOf, countersOn } from '../select/amounts.ts';
import { sees } from '../select/sight.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { NO_COUNTERS, objectAt, playerAt } from '../state/objects.ts';
import type { GameObject } from '../state/state.ts';
import { type Elimination, limitCrossed, seatOf } from '../table/index.ts';
import { isInGame } from '../table/seats.ts';
import { isPending } from '../triggers/pending.ts';

type Action =
  | 'bury'
  | 'destroy'
  | 'sacrifice'
  | 'exile'
  | 'unattach'
  | 'cancelCounters'
  | 'trimCounters'
  | 'forgetDeathtouch'
  | 'findProtector'
  | 'toCommandZone';

export interface Finding {
  readonly id: ObjectId;
  readonly action: Action;
  readonly rule: string;
  readonly surplus?: { readonly counter: string; readonly count: number };
}

export interface Findings {
  readonly losses: readonly Elimination[];
  readonly permanents: readonly Finding[];
  /** Legends of one name and controller (704.5j). */
  readonly legends: readonly ObjectId[][];
}

/** The state-based actions that apply now (704.5). */
export function check(game: Game): Findings {
  const losses: Elimination[] = [];
  for (const player of game.state.present) {
    const loss = lossOf(game, player);
    if (loss) losses.push(loss);
  }
  const board = boardOf(game);
  const permanents: Finding[] = [];
  let legends: Map<string, ObjectId[]> | undefined;
  for (const id of game.state.battlefield) {
    const object = objectAt(game, id);
    if (isInOrder(game, board, object) && !isOrphaned(game, id)) continue;
    const face = characteristicsOf(game, id);
    checkPermanent(game, object, face, permanents);
    if (!face.supertypes.includes('legendary') || permissions(game, 'ignoreLegendRule', id) > 0) continue;
    const key = `${controllerOf(game, id)} ${face.name}`;
    legends ??= new Map();
    legends.set(key, [...(legends.get(key) ?? []), id]);
  }
  return { losses, permanents, legends: legends ? [...legends.values()].filter(({ length }) => length > 1) : NONE };
}

const NONE: readonly never[] = [];

/** Nothing applies to it, whatever becomes of the other objects. Most permanents are so from one check to the next. */
const isInOrder = keptWithObject((game, object) => {
  const face = characteristicsOf(game, object.id);
  if (object.attachedTo !== null || object.counters !== NO_COUNTERS || face.supertypes.includes('legendary'))
    return false;
  if (face.types.some((type) => type === 'battle' || type === 'enchantment')) return false;
  const findings: Finding[] = [];
  checkPermanent(game, object, face, findings);
  return findings.length === 0;
});

/** 800.4c. */
const isOrphaned = (game: Game, id: ObjectId): boolean =>
  game.state.eliminations.length > 0 && !isInGame(game.state, controllerOf(game, id));

function lossOf(game: Game, player: PlayerId): Elimination | null {
  const { doomed } = playerAt(game, player);
  const reason = doomed?.reason === 'library' ? 'library' : limitCrossed(seatOf(game.state, player));
  if (!reason || forbiddenBy(game, 'lose', player)) return null;
  if (reason === 'life' && forbiddenBy(game, 'loseByLife', player)) return lossByPoison(game, player);
  return { player, reason, credit: doomed?.reason === reason ? doomed.by : null };
}

function lossByPoison(game: Game, player: PlayerId): Elimination | null {
  const reason = limitCrossed({ ...seatOf(game.state, player), life: 1 });
  return reason && { player, reason, credit: null };
}

function checkPermanent(
  game: Game,
  object: GameObject,
  { types, subtypes, toughness }: Face,
  findings: Finding[],
): void {
  const { id, damage, memory, attachedTo, counters } = object;
  if (toughness !== null && types.includes('creature')) {
    if (toughness <= 0) findings.push({ id, action: 'bury', rule: '704.5f' });
    else if (damage >= toughness || memory.deathtouched) {
      if (!hasKeyword(game, id, 'indestructible'))
        findings.push({ id, action: 'destroy', rule: damage >= toughness ? '704.5g' : '704.5h' });
      else if (memory.deathtouched) findings.push({ id, action: 'forgetDeathtouch', rule: '702.12b' });
    }
  }
  if (types.includes('planeswalker') && countersOn(game, id, 'loyalty') === 0)
    findings.push({ id, action: 'bury', rule: '704.5i' });
  if (types.includes('battle')) checkBattle(game, object, findings);
  if (types.includes('enchantment')) checkEnchantment(game, object, findings);
  if (isOrphaned(game, id)) findings.push({ id, action: 'exile', rule: '800.4c' });
  if (
    attachedTo === null ? subtypes.includes('Aura') : !canAttach(game, id, attachedTo) || hostHasLeft(game, attachedTo)
  ) {
    if (subtypes.includes('Aura')) findings.push({ id, action: 'bury', rule: '704.5m' });
    else findings.push({ id, action: 'unattach', rule: '704.5n' });
  }
  if (counters === NO_COUNTERS) return;
  if (counters['+1/+1'] && counters['-1/-1']) findings.push({ id, action: 'cancelCounters', rule: '704.5q' });
  for (const { effect, scope } of rulesOn<Limit>(game, 'mostCounters', id)) {
    const { counter = '', amount } = effect;
    const count = countersOn(game, id, counter) - amountOf(game, amount, scope);
    if (count > 0) findings.push({ id, action: 'trimCounters', rule: '704.5r', surplus: { counter, count } });
  }
}

const hostHasLeft = ({ state }: Game, host: number): boolean =>
  ['out', 'waiting', 'away', 'gone'].includes(state.seats[host]?.status ?? '');

function checkBattle(game: Game, { id, memory: { protector } }: GameObject, findings: Finding[]): void {
  if (countersOn(game, id, 'defense') === 0 && !isPending(game, id, () => true))
    findings.push({ id, action: 'bury', rule: '704.5v' });
  const isAttacked = game.state.combat?.attackers.some(({ target }) => target === id);
  const isUnprotected = (protector === undefined || !isInGame(game.state, protector)) && !isAttacked;
  if (isUnprotected || protector === controllerOf(game, id))
    findings.push({ id, action: 'findProtector', rule: isUnprotected ? '704.5w' : '704.5x' });
}

function checkEnchantment(game: Game, { id, owner, timestamp, attachedTo }: GameObject, findings: Finding[]): void {
  const { supertypes, subtypes, abilities } = characteristicsOf(game, id);
  const hasNewer = (isRival: (other: ObjectId) => boolean) =>
    game.state.battlefield.some((other) => objectAt(game, other).timestamp > timestamp && isRival(other));
  const isWorld = (other: ObjectId) =>
    sees(game, owner, other) && characteristicsOf(game, other).supertypes.includes('world');
  const isTied = (other: ObjectId) => other !== id && isWorld(other) && haveEnteredTogether(game, id, other);
  if (supertypes.includes('world') && (hasNewer(isWorld) || game.state.battlefield.some(isTied)))
    findings.push({ id, action: 'bury', rule: '704.5k' });

  const isSameRole = (other: ObjectId) =>
    objectAt(game, other).attachedTo === attachedTo &&
    controllerOf(game, other) === controllerOf(game, id) &&
    characteristicsOf(game, other).subtypes.includes('Role');
  if (subtypes.includes('Role') && hasNewer(isSameRole)) findings.push({ id, action: 'bury', rule: '704.5y' });

  if (!subtypes.includes('Saga')) return;
  const last = Math.max(...abilities.map((ability) => (ability.kind === 'triggered' && ability.chapter) || 0));
  if (last > 0 && countersOn(game, id, 'lore') >= last && !isPending(game, id, ({ chapter }) => chapter !== undefined))
    findings.push({ id, action: 'sacrifice', rule: '704.5s' });
}

/** The moves of one instruction stand side by side in the turn's history. */
function haveEnteredTogether({ state: { history } }: Game, ...ids: ObjectId[]): boolean {
  const places = ids.map((id) => history.findIndex(({ result }) => result === id));
  const [first, last] = [Math.min(...places), Math.max(...places)];
  return (
    first >= 0 &&
    history.slice(first, last + 1).every(({ type, source }) => type === 'move' && source === history[first]?.source)
  );
}
