import type { Face } from '../cards/card.ts';
import type { AddManaEffect, Effects, ManaRange } from '../cards/effects.ts';
import { BASIC_LAND_TYPES, type ManaSymbols } from '../cards/terms.ts';
import { characteristicsOf, controllerOf } from '../layers/characteristics.ts';
import { holds } from '../select/amounts.ts';
import { select } from '../select/refs.ts';
import { scopeOf } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt } from '../state/objects.ts';
import { cardNamed } from '../state/printed.ts';
import type { Mana, Scope } from '../state/state.ts';
import { allEffects } from './abilities.ts';
import { parseMana } from './symbols.ts';

/** What this instruction can add now, once. `asking` are the permanents whose mana is being worked out already. */
export function choicesOf(
  game: Game,
  effect: AddManaEffect,
  scope: Scope,
  asking: readonly ObjectId[] = [],
): readonly ManaSymbols[] {
  const { choices, within, besides = [] } = effect;
  if (!within) return choices;
  const types = typesIn(game, within, scope, asking);
  return choices.filter((choice) => besides.includes(choice) || types.includes(choice.charAt(1)));
}

/** The letters of some types of mana. */
function typesIn(game: Game, range: ManaRange, scope: Scope, asking: readonly ObjectId[]): string {
  if (range === 'chosen') return objectAt(game, scope.self).memory.color ?? '';
  if (range === 'produced') return scope.event?.detail ?? '';
  if (range === 'identity') return identityOfCommanders(game, scope);
  const ids = select(game, range.of, scope);
  if (range.kind === 'colorsOf') return ids.flatMap((id) => characteristicsOf(game, id).colors).join('');
  return ids.map((id) => (asking.includes(id) ? '' : producibleBy(game, id, [...asking, scope.self, id]))).join('');
}

/** 106.7: whatever its abilities cost. */
function producibleBy(game: Game, id: ObjectId, asking: readonly ObjectId[]): string {
  const scope = scopeOf(controllerOf(game, id), id);
  const from = (effects: Effects = []): readonly ManaSymbols[] =>
    effects.flatMap((effect) => {
      if (effect.kind === 'if') return from(holds(game, effect.if, scope) ? effect.yes : effect.no);
      return allEffects([effect]).flatMap((each) =>
        each.kind === 'addMana' ? choicesOf(game, each, scope, asking) : [],
      );
    });
  return characteristicsOf(game, id)
    .abilities.flatMap((ability) => ('body' in ability && 'effects' in ability.body ? from(ability.body.effects) : []))
    .join('');
}

/** 903.4. */
function identityOfCommanders(game: Game, { you }: Scope): string {
  const commanders = game.state.objects.filter(({ owner, memory }) => owner === you && memory.timesCast !== undefined);
  const cards = commanders.flatMap(({ card }) => (card === null ? [] : cardNamed(game, card)));
  return cards.flatMap(({ faces, unread }) => [...faces.map(identityOf), ...symbolsIn(unread.join())]).join('');
}

/** The symbol of extort stands in reminder text only, and a choice of all five colours is spelled out in words. */
function identityOf({ colors, manaCost, subtypes, abilities }: Face): string {
  const text = JSON.stringify(abilities, (key, value) =>
    value?.keyword === 'extort' || key === 'token' || (key === 'choices' && value.length >= 5) ? undefined : value,
  );
  const lands = subtypes.map((type) => BASIC_LAND_TYPES[type as 'Plains'] ?? '');
  return [...colors, manaCost, ...lands, ...symbolsIn(text)].join('');
}

const symbolsIn = (text: string): string[] => text.match(/\{[WUBRGP2/]+\}/g) ?? [];

/** The mana that these symbols stand for, as this instruction adds it. */
export function manaFrom(game: Game, symbols: ManaSymbols, { only, traits }: AddManaEffect, { self }: Scope): Mana[] {
  const snow = characteristicsOf(game, self).supertypes.includes('snow');
  return parseMana(symbols).symbols.map((type) => ({
    type: type as Mana['type'],
    source: self,
    snow,
    only: only ?? null,
    ...(traits && { traits }),
  }));
}
