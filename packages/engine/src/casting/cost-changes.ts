import type { CostChange } from '../cards/continuous.ts';
import { type Active, boardOf } from '../layers/board.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { cached } from '../mana/cached.ts';
import { type ManaCost, manaValue, parseMana, sumOfMana } from '../mana/symbols.ts';
import { includes } from '../select/refs.ts';
import type { Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';
import type { AnnouncedCost } from './alternatives.ts';
import { spellOf } from './proposal.ts';
import { isReducer, reducerOf, reliefBy } from './reducers.ts';

type Change = Pick<Active<CostChange>, 'effect' | 'scope'>;

const ORDER: readonly CostChange['action'][] = ['increase', 'reduce', 'floor'];

/** Coloured reductions come before generic ones, and those with a limit before the rest: never worse for the player. */
const rank = ({ effect }: Change): number =>
  ORDER.indexOf(effect.action) * 3 + (effect.notBelowOne ? 0 : parseMana(effect.mana).symbols.length > 0 ? 1 : 2);

const about = (priced: ObjectId, scope: Scope): Scope => ({ ...scope, bound: { ...scope.bound, it: [priced] } });

const isFor = (game: Game, { serial, spell }: NonNullable<CostChange['only']>, { action, source }: Proposal): boolean =>
  spell === (action === 'spell') && objectAt(game, source).serial === serial;

/** All that changes this total, in the order of 601.2f. */
export function costChanges(game: Game, proposal: Proposal, announced: readonly AnnouncedCost[]): Change[] {
  const { action, object } = proposal;
  const { ability, scope } = spellOf(game, object);
  const changes: Change[] = [];
  if (ability?.kind === 'activated' && ability.costChange)
    changes.push({ effect: ability.costChange, scope: about(object, scope) });
  for (const { cost } of announced) {
    const reducer = cost.find(isReducer);
    if (!reducer) continue;
    const mana = reducerOf(game, reducer, scope)
      .map((id) => reliefBy(game, reducer, id))
      .join('');
    changes.push({ effect: { kind: 'changeCost', action: 'reduce', of: {}, mana }, scope });
  }
  const special = action === 'special' ? ability?.keyword : undefined;
  for (const { effect, scope: own } of boardOf(game).rules) {
    if (effect.kind !== 'changeCost' || effect.special !== special) continue;
    if (effect.only && !isFor(game, effect.only, proposal)) continue;
    if (action === 'manaAbility' && !effect.manaAbilities) continue;
    if (includes(game, { kind: 'all', filter: effect.of }, own, object))
      changes.push({ effect, scope: about(object, own) });
  }
  return changes.length > 1 ? changes.sort((a, b) => rank(a) - rank(b)) : changes;
}

const mentionsTargets = cached((words: object): boolean => /"targeting"|"targetsOf"/.test(JSON.stringify(words)));

export function costDependsOnTargets(game: Game, id: ObjectId): boolean {
  const { ability } = spellOf(game, id);
  if (ability?.kind === 'activated' && ability.costChange && mentionsTargets(ability.costChange)) return true;
  return (
    boardOf(game).rules.some(({ effect }) => effect.kind === 'changeCost' && mentionsTargets(effect)) ||
    characteristicsOf(game, id).abilities.some(
      (each) => each.kind === 'static' && each.zone === 'stack' && mentionsTargets(each),
    )
  );
}

/** Each gives the new total, and the mana by which it really differs. */
export const CHANGES: Record<
  CostChange['action'],
  (total: ManaCost, by: ManaCost, change: CostChange) => [ManaCost, ManaCost]
> = {
  increase: (total, by) => [sumOfMana(total, by), by],

  /** 118.7: a coloured reduction that finds no symbol of its colour takes generic mana. */
  reduce(total, by, { notBelowOne, coloredOnly }) {
    const symbols = [...total.symbols];
    const taken = by.symbols.flatMap((symbol) =>
      symbols.includes(symbol) ? symbols.splice(symbols.indexOf(symbol), 1) : [],
    );
    const spare = notBelowOne && symbols.length === 0 ? Math.max(0, total.generic - 1) : total.generic;
    const generic = Math.min(spare, by.generic + (coloredOnly ? 0 : by.symbols.length - taken.length));
    return [
      { generic: total.generic - generic, symbols },
      { generic, symbols: taken },
    ];
  },

  floor(total, by) {
    const missing = { generic: Math.max(0, manaValue(by) - manaValue(total)), symbols: [] };
    return [sumOfMana(total, missing), missing];
  },
};
