// Most cards and abilities show without a trial cast whether they can be cast. `null` leaves it to one.

import type { Ability, ActivatedAbility, Script } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import type { Cost } from '../cards/costs.ts';
import { boardOf, QUIET } from '../layers/board.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { keptWithBoard, keptWithObject } from '../layers/kept.ts';
import { aspectsOf } from '../layers/reads.ts';
import { canPayAtAGlance } from '../mana/at-a-glance.ts';
import { cached } from '../mana/cached.ts';
import { mostMana } from '../mana/most.ts';
import { leavesOthersAlone } from '../mana/payment.ts';
import { hasWays, type ManaCost, parseMana } from '../mana/symbols.ts';
import { scopeOf } from '../select/scope.ts';
import { Aspect } from '../state/aspects.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { printOf } from '../state/printed.ts';
import { abilityScope } from './announce.ts';
import { costRefusal } from './components.ts';
import { castableFaces } from './faces.ts';
import { Influence } from './influences.ts';
import { textOf } from './modes.ts';
import { aimsOf } from './targets.ts';

/** A way to cast or activate that has no choice but its targets, and no cost but its mana. */
interface Plain {
  readonly mana: ManaCost;
  readonly scripts: readonly Script[];
  readonly hasTargets: boolean;
  /** Its targets follow from the board alone. */
  readonly hasSteadyTargets: boolean;
}

/** What a card in a hand says about its casting. */
export interface Outlook {
  readonly isLand: boolean;
  readonly mayBeInstant: boolean;
  /** The same in any other zone. */
  readonly mayBeInstantElsewhere: boolean;
  /** No way to cast it takes less. */
  readonly leastMana: number;
  readonly plain: Plain | null;
  readonly hasOtherWays: boolean;
}

const UNKNOWN = { isLand: false, leastMana: 0, plain: null, hasOtherWays: true };

const known = new WeakMap<Face, Outlook>();

export const outlookOf = keptWithObject((game, object): Outlook => {
  const face = characteristicsOf(game, object.id);
  let outlook = known.get(face);
  if (!outlook) {
    const faces = castableFaces(game, object.id).length > 1 ? [face, ...printOf(game, object).faces] : [face];
    const { isLand, leastMana, plain, hasOtherWays } = faces.length > 1 ? UNKNOWN : read(game, object.id, face);
    const mayBeInstant = faces.some(mayHaveInstantTiming);
    const mayBeInstantElsewhere = mayBeInstant || faces.some(({ abilities }) => abilities.some(isUnusualWay));
    outlook = { isLand, mayBeInstant, mayBeInstantElsewhere, leastMana, plain, hasOtherWays };
    known.set(face, outlook);
  }
  return outlook;
});

const mayHaveInstantTiming = ({ types, abilities }: Face): boolean =>
  types.includes('instant') || abilities.some((each) => each.keyword === 'flash' || bearingOf(each) === 'anything');

/** It has a timing of its own, or makes another spell of the card. */
const isUnusualWay = (ability: Ability): boolean =>
  ability.kind === 'alternativeCost' && Boolean(ability.timing ?? ability.values ?? ability.transformed);

function read(game: Game, id: ObjectId, { manaCost, types, abilities }: Face) {
  const mana = parseMana(manaCost ?? '');
  const bearings = new Set(abilities.map(bearingOf));
  const isLand = types.includes('land');
  if (bearings.has('anything') || (isLand && bearings.has('anotherWay'))) return UNKNOWN;
  const isPlain =
    manaCost !== null && !mana.symbols.some(hasWays) && !bearings.has('moreToIt') && !bearings.has('less');
  const mayCostLess = bearings.has('anotherWay') || bearings.has('less');
  return {
    isLand,
    leastMana: mayCostLess ? 0 : leastOf(mana),
    plain: isPlain && !mana.symbols.includes('X') ? plainOf(mana, textOf(game, id)) : null,
    hasOtherWays: bearings.has('anotherWay') || bearings.has('anExtra'),
  };
}

/** `anotherWay` and `anExtra` leave the plain way open. */
function bearingOf(ability: Ability): 'nothing' | 'anExtra' | 'anotherWay' | 'moreToIt' | 'less' | 'anything' {
  switch (ability.kind) {
    case 'keyword':
    case 'activated':
    case 'triggered':
    case 'protection':
    case 'enchant':
    case 'splice':
    case 'onCast':
      return 'nothing';
    case 'spell':
      return 'modes' in ability.body || ability.condition ? 'moreToIt' : 'nothing';
    case 'castOnly':
    case 'minX':
      return 'moreToIt';
    case 'payWith':
      return 'less';
    case 'additionalCost':
      return ability.cost.some(reducesTotal) ? 'less' : ability.optional && !ability.otherwise ? 'anExtra' : 'moreToIt';
    case 'alternativeCost':
      if (ability.from && ability.from !== 'hand') return 'nothing';
      return isUnusualWay(ability) ? 'anything' : 'anotherWay';
    case 'static':
      if (ability.zone !== 'stack' && ability.zone !== 'everywhere') return 'nothing';
      if (ability.effect.kind === 'changeCost') return 'less';
      return ability.effect.kind === 'replace' ? 'nothing' : 'anything';
    default:
      return 'anything';
  }
}

const reducesTotal = (cost: Cost): boolean => cost.kind === 'objects' && cost.reduces !== undefined;

/** Life may pay for a Phyrexian symbol, and X may be 0. */
const leastOf = ({ generic, symbols }: ManaCost): number =>
  generic + symbols.filter((symbol) => symbol !== 'X' && !symbol.endsWith('P')).length;

function plainOf(mana: ManaCost, scripts: readonly Script[]): Plain {
  const targets = scripts.flatMap((script) => script.targets ?? []);
  return { mana, scripts, hasTargets: targets.length > 0, hasSteadyTargets: aspectsOf(targets) === Aspect.none };
}

/** An ability that is plain may also tap or use up its own source. */
const outlookOfAbility = cached(({ cost, body, minX, costChange, by }: ActivatedAbility) => {
  const fixed = cost.filter((each) => each.kind === 'mana').filter(({ waterbend, times }) => !waterbend && !times);
  const mana = parseMana(fixed.map((each) => each.mana).join(''));
  const isPlain =
    cost.every((each) => (each.kind === 'mana' ? fixed.includes(each) : leavesOthersAlone(each))) &&
    !mana.symbols.some((symbol) => symbol === 'X' || hasWays(symbol));
  return {
    leastMana: costChange || cost.some(reducesTotal) ? 0 : leastOf(mana),
    plain: isPlain && 'effects' in body && !minX && !costChange && !by ? plainOf(mana, [body]) : null,
    hasOtherWays: false,
    /** Whether these can be paid depends on no choice. */
    settled: cost.filter(
      (each) => each.kind !== 'mana' && !reducesTotal(each) && !/"x"|"target/.test(JSON.stringify(each)),
    ),
  };
});

/** The number of sets of targets of a card in the hand that has the time, or 0 if its cast could not be finished. */
export const aimsOfCard = (game: Game, player: PlayerId, card: ObjectId, outlook: Outlook, influences: number) =>
  aimsAtAGlance(game, player, card, outlook, influences & ~Influence.abilities);

export function aimsOfAbility(game: Game, player: PlayerId, id: ObjectId, text: ActivatedAbility, influences: number) {
  const outlook = outlookOfAbility(text);
  const isInfluenced = influences & Influence.abilities;
  if (!isInfluenced && outlook.settled.some((cost) => costRefusal(game, cost, abilityScope(game, player, id))))
    return 0;
  return aimsAtAGlance(game, player, id, outlook, isInfluenced ? influences : influences & Influence.targets);
}

function aimsAtAGlance(
  game: Game,
  player: PlayerId,
  source: ObjectId,
  { plain, hasOtherWays, leastMana }: Pick<Outlook, 'plain' | 'hasOtherWays' | 'leastMana'>,
  influences: number,
): number | null {
  if (plain && (influences & ~(plain.hasTargets ? Influence.none : Influence.targets)) === 0) {
    const isAffordable = canPayAtAGlance(game, player, plain.mana, source);
    const aims = isAffordable ? aimsOfPlain(game, player, source, plain) : 0;
    if (aims > 0 || (isAffordable !== null && !hasOtherWays)) return aims;
  }
  return leastMana > 0 && !(influences & Influence.discount) && leastMana > mostMana(game, player) ? 0 : null;
}

const aimsOn = keptWithBoard(() => new Map<Plain, { source: ObjectId; player: PlayerId; aims: number }>());

function aimsOfPlain(game: Game, player: PlayerId, source: ObjectId, plain: Plain): number {
  if (!plain.hasTargets) return 1;
  const board = boardOf(game);
  const counted = plain.hasSteadyTargets && board !== QUIET ? aimsOn(board) : null;
  const last = counted?.get(plain);
  if (last?.source === source && last.player === player) return last.aims;
  const aims = aimsOf(game, plain.scripts, scopeOf(player, source));
  counted?.set(plain, { source, player, aims });
  return aims;
}
