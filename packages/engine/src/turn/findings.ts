import type { Face } from '../cards/card.ts';
import type { Limit } from '../cards/continuous.ts';
import { canAttach } from '../effects/attachment.ts';
import { type Board, boardOf } from '../layers/board.ts';
import { characteristicsOf, controllerOf, hasKeyword } from '../layers/characteristics.ts';
import { forbiddenBy, permissions, rulesOn } from '../layers/rules.ts';
import { amountOf, countersOn } from '../select/amounts.ts';
import { fork, type Game } from '../state/game.ts';
import { type ObjectId, type PlayerId, slotOf } from '../state/ids.ts';
import { NO_COUNTERS, objectAt, playerAt } from '../state/objects.ts';
import type { GameObject, GameState } from '../state/state.ts';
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
  return isStillInOrder(game) ? { losses, permanents: NONE, legends: NONE } : checkBattlefield(game, losses);
}

const NONE: readonly never[] = [];

/** The latest battlefield on which nothing applied, and those of its permanents that depend on more than themselves. */
let inOrder: { state: GameState; board: Board; dependent: readonly ObjectId[] } | null = null;

/** Most checks follow one that found nothing, and need only look at what has changed since. */
function isStillInOrder(game: Game): boolean {
  const { battlefield, objects, order } = game.state;
  if (inOrder?.state.battlefield !== battlefield || inOrder.state.order !== order || inOrder.board !== boardOf(game))
    return false;
  const { state: then, dependent } = inOrder;
  const findings: Finding[] = [];
  for (const id of then.objects === objects ? dependent : battlefield) {
    const [old, object] = [then.objects[slotOf(id)] as GameObject, objectAt(game, id)];
    if (old === object && !dependent.includes(id)) continue;
    if (old.face !== object.face || old.faceDown !== object.faceDown || old.copied !== object.copied) return false;
    checkPermanent(game, object, characteristicsOf(game, id), findings);
  }
  return findings.length === 0;
}

function checkBattlefield(game: Game, losses: readonly Elimination[]): Findings {
  const permanents: Finding[] = [];
  const dependent: ObjectId[] = [];
  let legends: Map<string, ObjectId[]> | undefined;
  for (const id of game.state.battlefield) {
    const object = objectAt(game, id);
    const face = characteristicsOf(game, id);
    checkPermanent(game, object, face, permanents);
    if (object.attachedTo !== null || object.counters !== NO_COUNTERS || face.types.includes('battle'))
      dependent.push(id);
    if (!face.supertypes.includes('legendary') || permissions(game, 'ignoreLegendRule', id) > 0) continue;
    const key = `${controllerOf(game, id)} ${face.name}`;
    legends ??= new Map();
    legends.set(key, [...(legends.get(key) ?? []), id]);
  }
  const rivals = legends ? [...legends.values()].filter((group) => group.length > 1) : NONE;
  if (permanents.length + rivals.length === 0) inOrder = { state: fork(game).state, board: boardOf(game), dependent };
  return { losses, permanents, legends: rivals };
}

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
      else if (memory.deathtouched) findings.push({ id, action: 'forgetDeathtouch', rule: '704.5h' });
    }
  }
  if (types.includes('planeswalker') && countersOn(game, id, 'loyalty') === 0)
    findings.push({ id, action: 'bury', rule: '704.5i' });
  if (types.includes('battle')) checkBattle(game, object, findings);
  if (types.includes('enchantment')) checkEnchantment(game, object, findings);
  // 800.4c
  if (game.state.eliminations.length > 0 && !isInGame(game.state, controllerOf(game, id)))
    findings.push({ id, action: 'exile', rule: '800.4c' });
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

function checkEnchantment(game: Game, { id, timestamp, attachedTo }: GameObject, findings: Finding[]): void {
  const { supertypes, subtypes, abilities } = characteristicsOf(game, id);
  const hasNewer = (isRival: (other: ObjectId) => boolean) =>
    game.state.battlefield.some((other) => objectAt(game, other).timestamp > timestamp && isRival(other));
  const isWorld = (other: ObjectId) => characteristicsOf(game, other).supertypes.includes('world');
  if (supertypes.includes('world') && hasNewer(isWorld)) findings.push({ id, action: 'bury', rule: '704.5k' });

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
