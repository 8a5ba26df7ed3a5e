import type { Filter } from '../cards/selectors.ts';
import { characteristicsOf, controllerOf } from '../layers/characteristics.ts';
import { matches } from '../select/filters.ts';
import { scopeOf } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import type { Mana } from '../state/state.ts';
import { cached } from './cached.ts';

/** What mana is spent on. Before step 1 it is the card or the ability's source that stands for it. */
export interface Payee {
  readonly id: ObjectId;
  readonly is: 'spell' | 'ability' | 'other';
}

export function payeeOf(game: Game, purpose: ObjectId | null): Payee | null {
  if (purpose === null) return null;
  const { kind, zone, spell } = objectAt(game, purpose);
  if (spell?.ability?.kind === 'activated' && spell.ability.special) return { id: purpose, is: 'other' };
  return { id: purpose, is: kind === 'ability' || zone === 'battlefield' ? 'ability' : 'spell' };
}

/** 106.6. */
export function maySpendOn(game: Game, player: PlayerId, { only, source }: Mana, payee: Payee | null): boolean {
  if (!only) return true;
  const id = payee?.id ?? source;
  return id !== null && matches(game, AS_IF[payee?.is ?? 'other'](only), scopeOf(player, source ?? id), id);
}

const AS_IF = {
  spell: cached((only: Filter) => asIfOnStack(only, 'spell')),
  ability: cached((only: Filter) => asIfOnStack(only, 'ability')),
  other: cached((only: Filter) => asIfOnStack(only, 'other')),
};

const NOTHING: Filter = { not: {} };

/** The filter with all that it says about being a spell or an ability already answered. */
function asIfOnStack({ zone, status, not, anyOf, allOf, source, ...rest }: Filter, is: Payee['is']): Filter {
  const isKind = status === 'spell' || status === 'ability';
  if ((isKind && status !== is) || (zone && zone !== 'stack')) return NOTHING;
  return {
    ...rest,
    ...(status && !isKind && { status }),
    ...(not && { not: asIfOnStack(not, is) }),
    ...(anyOf && { anyOf: anyOf.map((filter) => asIfOnStack(filter, is)) }),
    allOf: [
      ...(allOf ?? []).map((filter) => asIfOnStack(filter, is)),
      ...(source ? [{ anyOf: [{ source }, { is: source }] }] : []),
    ],
  };
}

/** A spell may take mana from certain sources only. The test is absent if it takes any. */
export function sourceTestOf(game: Game, purpose: ObjectId | null): ((source: ObjectId | null) => boolean) | undefined {
  if (purpose === null || objectAt(game, purpose).zone !== 'stack') return undefined;
  const rule = characteristicsOf(game, purpose).abilities.find((ability) => ability.kind === 'manaFrom');
  return (
    rule &&
    ((source) => source !== null && matches(game, rule.sources, scopeOf(controllerOf(game, purpose), purpose), source))
  );
}
