import type { Ability, ActivatedAbility } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import type { Cost } from '../cards/costs.ts';
import type { Effect } from '../cards/effects.ts';
import { manaPriceOf } from '../casting/mana-price.ts';
import { scopeOf } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { type ManaAbility, manaAbilitiesOn } from './abilities.ts';
import { cached } from './cached.ts';
import { type ManaCost, manaValue, NO_MANA, parseMana, sumOfMana } from './symbols.ts';
import { unitOf } from './units.ts';
import { type ManaTrigger, type Yield, yieldsOf } from './yields.ts';

/** What an object can do for mana right now. */
export interface Kit {
  readonly abilities: readonly UsableAbility[];
  /** Names a kit that is the same in every game: see `isFixed`. Otherwise 0. */
  readonly serial: number;
  /** The bits of each single mana that {T} alone gets from it, and whether that is all it can do. */
  readonly tapsFor: number;
  readonly onlyTaps: boolean;
  readonly costsLife: boolean;
  readonly isCreature: boolean;
  /** How many activated abilities the object has, and how many of them are for mana. */
  readonly activated: number;
  readonly forMana: number;
}

export interface UsableAbility extends ManaAbility {
  /** The mana in its cost, and whether that includes {T}. */
  readonly cost: ManaCost;
  readonly taps: boolean;
  readonly yields: readonly Yield[];
  /** The most mana that one activation leaves over its own cost. */
  readonly net: number;
}

let serials = 0;

const kitsByWording = new Map<string, Map<number, Kit>>();

/** By `variantOf`. They go by the wording, so that tokens are still alike, and pay alike, in a game loaded from JSON. */
const fixedKitsOf = cached((abilities: readonly Ability[]): Map<number, Kit> => {
  const wording = JSON.stringify(abilities.filter((ability) => ability.kind === 'activated'));
  const kits = kitsByWording.get(wording) ?? new Map<number, Kit>();
  kitsByWording.set(wording, kits);
  return kits;
});

const variantOf = ({ types, supertypes }: Face, usable: number): number =>
  usable * 4 + (types.includes('creature') ? 2 : 0) + (supertypes.includes('snow') ? 1 : 0);

/**
 * `usable` has a bit for each of the face's mana abilities that can be activated.
 * `mayBeRepriced` says that some effect changes what mana abilities cost.
 */
export function kitOf(
  game: Game,
  player: PlayerId,
  id: ObjectId,
  face: Face,
  usable: number,
  triggers: readonly ManaTrigger[],
  mayBeRepriced: boolean,
): Kit {
  const fixedKits = fixedKitsOf(face.abilities);
  const known = fixedKits.get(variantOf(face, usable));
  if (known && triggers.length === 0 && !mayBeRepriced) return known;
  const abilities = manaAbilitiesOn(face)
    .filter((_, place) => usable & (1 << place))
    .map((each) => {
      const printed = printedManaOf(each.ability);
      const isRepriced = mayBeRepriced || each.ability.costChange;
      const cost = isRepriced ? manaPriceOf(game, player, id, each.index, printed) : printed;
      return usableAbility(each, cost, yieldsOf(game, each.ability, scopeOf(player, id), triggers));
    });
  const isShared = abilities.every(
    ({ ability, cost, yields }) =>
      isFixed(ability) && cost === printedManaOf(ability) && !yields.some(({ triggered }) => triggered),
  );
  if (isShared && known) return known;
  const kit = {
    abilities: abilities.filter(({ yields }) => yields.length > 0),
    serial: isShared ? ++serials : 0,
    tapsFor: abilities
      .filter(tapsForOne)
      .flatMap(({ yields }) => yields.flatMap(({ mana }) => mana))
      .reduce((bits, { type, snow }) => bits | unitOf(type, snow, 0), 0),
    onlyTaps: abilities.every(tapsForOne),
    costsLife: abilities.some(({ ability }) => ability.cost.some(({ kind }) => kind === 'life')),
    isCreature: face.types.includes('creature'),
    activated: face.abilities.filter(({ kind }) => kind === 'activated').length,
    forMana: manaAbilitiesOn(face).length,
  };
  if (isShared) fixedKits.set(variantOf(face, usable), kit);
  return kit;
}

const tapsForOne = ({ ability, cost, taps, yields }: UsableAbility): boolean =>
  taps &&
  ability.cost.length === 1 &&
  manaValue(cost) === 0 &&
  yields.every(({ mana }) => mana.length === 1 && !mana[0]?.only);

const printedManaOf = cached(
  ({ cost }: ActivatedAbility): ManaCost =>
    cost.reduce(
      (sum, part) => (part.kind === 'mana' ? sumOfMana(sum, parseMana(part.mana.replaceAll('{X}', ''))) : sum),
      NO_MANA,
    ),
);

function usableAbility({ ability, index }: ManaAbility, cost: ManaCost, yields: readonly Yield[]): UsableAbility {
  const taps = ability.cost.some(({ kind }) => kind === 'tapSelf');
  return {
    ability,
    index,
    cost,
    taps,
    yields,
    net: Math.max(0, ...yields.map(({ mana }) => mana.length - manaValue(cost))),
  };
}

/** It looks at nothing else in the game but the player's life, and keeps no count of its own. */
const isFixed = ({ cost, body, costChange, timesPerTurn, onlyOnce }: ActivatedAbility): boolean =>
  !costChange &&
  !timesPerTurn &&
  !onlyOnce &&
  cost.every(isFixedCost) &&
  'effects' in body &&
  body.effects.every(isFixedEffect);

/** "Sacrifice this artifact", and the like. */
export const isOfSelf = (cost: Cost): boolean => cost.kind === 'objects' && cost.filter.is === 'self';

const isFixedCost = (cost: Cost): boolean =>
  cost.kind === 'mana' ||
  cost.kind === 'tapSelf' ||
  isOfSelf(cost) ||
  (cost.kind === 'life' && typeof cost.amount === 'number');

function isFixedEffect(effect: Effect): boolean {
  if (effect.kind === 'damage') return effect.to === 'you' && typeof effect.amount === 'number';
  return (
    effect.kind === 'addMana' &&
    !effect.only &&
    !effect.within &&
    !effect.traits &&
    (effect.player ?? 'you') === 'you' &&
    typeof (effect.times ?? 1) === 'number'
  );
}
