import type { AlternativeCost } from '../cards/abilities.ts';
import type { Permission } from '../cards/continuous.ts';
import { endEffects } from '../effects/durations.ts';
import { boardOf } from '../layers/board.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { holds } from '../select/amounts.ts';
import { includes } from '../select/refs.ts';
import { scopeOf } from '../select/scope.ts';
import type { Proposal } from '../state/frames.ts';
import { fork, type Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { isMarked, mark } from '../state/marks.ts';
import { exists, objectAt, remember, setObject } from '../state/objects.ts';
import { printedFace } from '../state/printed.ts';
import { indexSource } from '../state/zones.ts';

/** A cost that a card can be cast for. `null` is its mana cost. */
export type Way = AlternativeCost | null;

export const MANA_COST: readonly Way[] = [null];
const NO_WAY: readonly Way[] = [];
const FOR_FREE: AlternativeCost = { kind: 'alternativeCost', cost: [] };

export const keywordOfWay = (way: Way): string | null => way && (way.keyword ?? 'alternative');

export const wayOf = ({ ways, alternative }: Proposal): Way =>
  alternative === null ? null : (ways.find((way) => keywordOfWay(way) === alternative) ?? null);

/** A player needs a permission to cast a card from where it is (601.3). Some alternative costs bring their own. */
export function waysToCast(game: Game, player: PlayerId, card: ObjectId, granted: Proposal['granted']): readonly Way[] {
  const { zone, owner, kind } = objectAt(game, card);
  if (zone === 'battlefield' || zone === 'stack' || kind === 'emblem') return NO_WAY;
  const own = characteristicsOf(game, card).abilities.filter((ability) => ability.kind === 'alternativeCost');
  const isOpen = (way: AlternativeCost) => holds(game, way.condition, scopeOf(player, card));
  if (granted?.way) return numbered(withOwnCosts(granted.way, own).filter(isOpen));
  // 718.3: a prototyped spell has no alternative cost, so it can be free as well.
  if (granted?.free)
    return [FOR_FREE, ...own.flatMap(({ values, keyword }) => (values ? { ...FOR_FREE, values, keyword } : []))];
  if (granted?.alternative) return own.filter(({ keyword }) => keyword === granted.alternative);

  const isAtHand = granted !== null || (owner === player && (zone === 'hand' || zone === 'command'));
  const permits = permitsFor(game, player, card);
  const isPermitted = isAtHand || permits.some(({ way }) => !way);
  if (own.length === 0 && permits.length === 0) return isPermitted ? MANA_COST : NO_WAY;
  const mayBeCastSo = (way: AlternativeCost) => {
    if (way.from) return way.from === zone && owner === player;
    if (!changesTheSpell(way)) return isPermitted;
    // 601.3e: a permission goes by what the spell will be.
    const trial = fork(game);
    takeShape(trial, card, way);
    return isAtHand || permitsFor(trial, player, card).some((permit) => !permit.way);
  };
  const open = [
    ...own.filter((way) => mayBeCastSo(way)),
    ...permits.flatMap(({ action, way }) =>
      way && (isPermitted || action !== 'castFor') ? withOwnCosts(way, own) : [],
    ),
  ].filter(isOpen);
  return isPermitted ? [null, ...numbered(open)] : numbered(open);
}

const CASTING: readonly Permission['action'][] = ['play', 'cast', 'castFor'];
const PERMISSION_USED = 'permission used';
const NO_PERMITS: readonly Permission[] = [];

function permitsFor(game: Game, player: PlayerId, card: ObjectId): readonly Permission[] {
  const { rules } = boardOf(game);
  if (rules.length === 0) return NO_PERMITS;
  return rules.flatMap(({ effect, scope, ongoing }) => {
    if (effect.kind !== 'permit' || !CASTING.includes(effect.action)) return [];
    if (!includes(game, effect.subject, scope, player)) return [];
    if (effect.other && !includes(game, effect.other, scope, card)) return [];
    if (!effect.once || !effect.way) return effect;
    if (!ongoing && isMarked(game, scope.self, PERMISSION_USED)) return [];
    return {
      ...effect,
      way: { ...effect.way, usesUp: ongoing ? { effect: ongoing.timestamp } : { source: scope.self } },
    };
  });
}

export function useUpPermission(game: Game, used: NonNullable<AlternativeCost['usesUp']>): void {
  if ('effect' in used) endEffects(game, ({ timestamp }) => timestamp === used.effect);
  else if (exists(game, used.source)) mark(game, used.source, PERMISSION_USED, true);
}

/** A permission that leaves the cost alone goes with the card's own alternative costs as well. */
function withOwnCosts(way: AlternativeCost, own: readonly AlternativeCost[]): AlternativeCost[] {
  if (!way.plusManaCost) return [way];
  const { plusManaCost, cost, onCast = [], ...terms } = way;
  const combined = own
    .filter(({ from }) => !from)
    .map((each) => ({ ...terms, ...each, cost: [...each.cost, ...cost], onCast: [...(each.onCast ?? []), ...onCast] }));
  return [way, ...combined];
}

/** A second flashback is `flashback2`. One that costs the same as an earlier one is no second way. */
function numbered(all: readonly AlternativeCost[]): readonly AlternativeCost[] {
  if (all.length < 2) return all;
  const ways = [...new Map(all.map((way) => [JSON.stringify(way), way])).values()];
  return ways.map((way, index) => {
    const earlier = ways.slice(0, index).filter((other) => keywordOfWay(other) === keywordOfWay(way)).length;
    return earlier === 0 ? way : { ...way, keyword: `${keywordOfWay(way)}${earlier + 1}` };
  });
}

const changesTheSpell = ({ faceDown, transformed, values }: AlternativeCost): boolean =>
  Boolean(faceDown ?? transformed ?? values);

function takeShape(game: Game, id: ObjectId, { faceDown, transformed, values }: AlternativeCost): void {
  const object = objectAt(game, id);
  if (transformed) setObject(game, id, { face: 1 });
  if (values) setObject(game, id, { copied: { ...printedFace(game, object), ...values } });
  if (faceDown) {
    const copied = object.zone === 'stack' ? null : printedFace(game, { ...object, faceDown: true, zone: 'stack' });
    setObject(game, id, { faceDown: true, copied, memory: { ...object.memory, faceDownBy: faceDown } });
  }
  indexSource(game, objectAt(game, id));
}

/** From here on, whatever depends on how the spell is cast applies to it: a bestowed spell is an Aura (702.103b). */
export function commitToWay(game: Game, spell: ObjectId, way: Way): string | null {
  const keyword = keywordOfWay(way);
  if (keyword)
    remember(game, spell, {
      paid: [keyword.replace(/\d$/, '')],
      ...(way?.onEntering && { onEntering: way.onEntering }),
    });
  if (way && changesTheSpell(way)) takeShape(game, spell, way);
  return keyword;
}
