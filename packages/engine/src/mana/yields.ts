import type { ActivatedAbility, Body, TriggeredAbility } from '../cards/abilities.ts';
import type { AddManaEffect, Effects } from '../cards/effects.ts';
import type { ManaSymbols } from '../cards/terms.ts';
import { event } from '../events/event.ts';
import { type Active, boardOf } from '../layers/board.ts';
import { amountOf, holds } from '../select/amounts.ts';
import { fits } from '../select/patterns.ts';
import { includes } from '../select/refs.ts';
import type { GameEvent } from '../state/events.ts';
import type { Game } from '../state/game.ts';
import type { PlayerId } from '../state/ids.ts';
import type { Mana, Scope } from '../state/state.ts';
import { isManaAbility } from './abilities.ts';
import { choicesOf, manaFrom } from './choices.ts';

/** One way in which a mana ability can resolve. */
export interface Yield {
  /** See `Activation.adds`. */
  readonly adds: readonly ManaSymbols[];
  readonly mana: readonly Mana[];
  /** The life that it takes from the player, as damage or otherwise. */
  readonly pain: number;
  /** A triggered ability has a part in it. */
  readonly triggered: boolean;
}

const NOTHING: Yield = { adds: [], mana: [], pain: 0, triggered: false };

export type ManaTrigger = Active<TriggeredAbility>;

export const manaTriggersOf = (game: Game): readonly ManaTrigger[] =>
  boardOf(game).triggers.filter(({ effect }) => isManaAbility(effect));

/** All that activating it now could give `scope.you`, with the mana abilities that it triggers (605.1b). */
export function yieldsOf(
  game: Game,
  ability: ActivatedAbility,
  scope: Scope,
  triggers: readonly ManaTrigger[],
): Yield[] {
  const { you, self } = scope;
  const cause = { source: self, by: you };
  const taps = ability.cost.some(({ kind }) => kind === 'tapSelf');
  return yieldsOfBody(game, you, ability.body, scope).flatMap((own) => {
    if (own.mana.length === 0) return [];
    const detail = own.mana.map(({ type }) => `{${type}}`).join('');
    const events = [event('mana', self, you, cause, { amount: own.mana.length, detail })];
    if (taps) events.push(event('tappedForMana', self, you, cause, { detail }));
    return events
      .flatMap((happened) => triggers.map((trigger) => triggeredYields(game, you, trigger, happened)))
      .reduce(combine, [own]);
  });
}

function triggeredYields(game: Game, player: PlayerId, trigger: ManaTrigger, happened: GameEvent): Yield[] {
  const { on, condition, body } = trigger.effect;
  const scope = { ...trigger.scope, event: happened };
  const fires = on.some((pattern) => fits(game, pattern, scope, happened));
  if (!fires || (condition && !holds(game, condition, scope))) return [NOTHING];
  return yieldsOfBody(game, player, body, scope).map((each) => ({ ...each, triggered: true }));
}

const yieldsOfBody = (game: Game, player: PlayerId, body: Body, scope: Scope): Yield[] =>
  yieldsOfEffects(game, player, 'effects' in body ? body.effects : [], scope);

/** Mana that depends on an answer other than which mana it is, is not counted on. */
function yieldsOfEffects(game: Game, player: PlayerId, effects: Effects, scope: Scope): Yield[] {
  return effects
    .map((effect): Yield[] => {
      switch (effect.kind) {
        case 'addMana':
          return yieldsOfAdding(game, player, effect, scope);
        case 'repeat':
          return yieldsOfRepeating(
            yieldsOfEffects(game, player, effect.effects, scope),
            Math.max(0, amountOf(game, effect.times, scope)),
          );
        case 'name':
          return [];
        case 'if':
          return yieldsOfEffects(game, player, holds(game, effect.if, scope) ? effect.yes : (effect.no ?? []), scope);
        case 'damage':
        case 'loseLife': {
          const hurts = includes(game, effect.kind === 'damage' ? effect.to : effect.player, scope, player);
          return [
            { ...NOTHING, pain: hurts && effect.amount !== 'divided' ? amountOf(game, effect.amount, scope) : 0 },
          ];
        }
        default:
          return [NOTHING];
      }
    })
    .reduce(combine, [NOTHING]);
}

function yieldsOfAdding(game: Game, player: PlayerId, effect: AddManaEffect, scope: Scope): Yield[] {
  const choices = choicesOf(game, effect, scope);
  const times = amountOf(game, effect.times ?? 1, scope);
  if (!includes(game, effect.player ?? 'you', scope, player) || choices.length === 0 || times <= 0) return [NOTHING];
  return choices.map((choice) => ({
    ...NOTHING,
    adds: choices.length > 1 ? [choice] : [],
    mana: manaFrom(game, choice.repeat(Math.min(times, MOST_MANA)), effect, scope),
  }));
}

const MOST_MANA = 1_000;

/** Mana "in any combination" is counted on in every mix of this many, and beyond them all of one kind. */
const MIXED_ROUNDS = 4;

function yieldsOfRepeating(once: Yield[], times: number): Yield[] {
  const mixed = Array<Yield[]>(Math.min(times, MIXED_ROUNDS)).fill(once).reduce(combine, [NOTHING]);
  const rest = Math.min(times, MOST_MANA) - MIXED_ROUNDS;
  if (rest <= 0) return mixed;
  return combine(
    mixed,
    once.flatMap((each) => Array<Yield[]>(rest).fill([each]).reduce(combine)),
  );
}

/** Each of the first with each of the second, and of those that differ only in order, one. */
function combine(firsts: Yield[], seconds: Yield[]): Yield[] {
  const different = new Map<string, Yield>();
  for (const first of firsts) {
    for (const second of seconds) {
      const mana = [...first.mana, ...second.mana];
      const key = String(mana.map(({ type, snow, only }) => `${type}${snow}${only === null}`).sort());
      if (!different.has(key))
        different.set(key, {
          adds: [...first.adds, ...second.adds],
          mana,
          pain: first.pain + second.pain,
          triggered: first.triggered || second.triggered,
        });
    }
  }
  return [...different.values()];
}
