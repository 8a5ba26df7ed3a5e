import type { Face } from '../../cards/card.ts';
import type { Change, Continuous } from '../../cards/continuous.ts';
import type { Effect, Effects } from '../../cards/effects.ts';
import type { Amount, Ref } from '../../cards/selectors.ts';

/** What an instruction does to those it names, from their own point of view. */
export type Impact = { readonly on: Ref } & (
  | { readonly does: 'hurt'; readonly amount: number }
  /** Takes this share of its worth away. */
  | { readonly does: 'remove'; readonly share: number }
  /** `trick` is over by the end of the turn. A negative amount is a hindrance. */
  | { readonly does: 'help' | 'trick'; readonly amount: number }
);

/** Whatever has to be counted is taken to be a little. */
const guess = (amount: Amount | 'divided' | undefined): number => {
  if (typeof amount === 'number') return amount;
  const isNegated = typeof amount === 'object' && amount.kind === 'product' && amount.of.includes(-1);
  return isNegated ? -2 : amount === undefined ? 0 : 2;
};

const help = (on: Ref, amount: number): Impact[] => [{ on, does: 'help', amount }];
const remove = (on: Ref, share = 1): Impact[] => [{ on, does: 'remove', share }];

export const impactsOf = (effects: Effects): Impact[] => effects.flatMap(impactsOfOne);

function impactsOfOne(effect: Effect): Impact[] {
  switch (effect.kind) {
    case 'if':
    case 'may':
      return impactsOf(effect.yes);
    case 'pay':
      return impactsOf(effect.yes ?? effect.no ?? []);
    case 'each':
      return impactsOf(effect.effects).map((impact) => (isBound(impact.on) ? { ...impact, on: effect.of } : impact));
    case 'damage':
      return [{ on: effect.to, does: 'hurt', amount: guess(effect.amount) }];
    case 'loseLife':
      return [{ on: effect.player, does: 'hurt', amount: guess(effect.amount) }];
    case 'fight':
      return [...help(effect.creature, 0.5), { on: effect.other ?? effect.creature, does: 'hurt', amount: 3 }];
    case 'destroy':
    case 'sacrifice':
    case 'counter':
      return remove(effect.what);
    case 'move':
      return effect.to === 'battlefield' ? help('you', 4) : remove(effect.what, effect.to === 'hand' ? 0.6 : 1);
    case 'gainLife':
      return help(effect.player, 0.6 * guess(effect.amount));
    case 'draw':
      return help(effect.player, 3 * guess(effect.count));
    case 'discard':
    case 'edict':
      return help(effect.player, -2.5 * guess(effect.count));
    case 'mill':
      return help(effect.player, -0.3 * guess(effect.count));
    case 'create':
      return help(effect.player ?? 'you', 3 * guess(effect.count ?? 1));
    case 'addCounters':
      return help(
        effect.to,
        (effect.counter.startsWith('-') || effect.counter === 'poison' ? -2.5 : 2.5) * guess(effect.count),
      );
    case 'attach':
      return help(effect.to, 2);
    case 'tap':
      return help(effect.what, -0.5);
    case 'untap':
      return [{ on: effect.what, does: 'trick', amount: 1 }];
    case 'extraTurn':
    case 'win':
      return help(effect.player, 20);
    case 'lose':
      return help(effect.player, -100);
    case 'apply':
      return impactsOfContinuous(effect.effect, effect.until === 'endOfTurn' || effect.until === 'endOfCombat');
    default:
      return [];
  }
}

const isBound = (ref: Ref): boolean => typeof ref === 'object' && ref.kind === 'bound';

function impactsOfContinuous(effect: Continuous, isFleeting: boolean): Impact[] {
  const does = isFleeting ? 'trick' : 'help';
  switch (effect.kind) {
    case 'modify':
      return effect.changes.map((change) => impactOfChange(effect.affects, change, does));
    case 'forbid':
      return [{ on: effect.subject, does, amount: effect.action.startsWith('be') ? 2 : -2.5 }];
    case 'replace':
      return [{ on: effect.event.subject ?? 'you', does, amount: 2 }];
    default:
      return [];
  }
}

function impactOfChange(on: Ref, change: Change, does: 'help' | 'trick'): Impact {
  switch (change.kind) {
    case 'addSize': {
      const toughness = guess(change.toughness);
      const amount = guess(change.power) + toughness;
      return toughness < 0 && amount < 0 ? { on, does: 'hurt', amount: -toughness } : { on, does, amount };
    }
    case 'control':
      return { on, does: 'remove', share: does === 'trick' ? 0.4 : 2 };
    case 'removeAbilities':
      return { on, does, amount: -2 };
    default:
      return { on, does, amount: 1.5 };
  }
}

/** What an Aura does to what it enchants. */
export function impactsOnHost({ abilities }: Face): Impact[] {
  return abilities
    .flatMap((ability) => (ability.kind === 'static' ? impactsOfContinuous(ability.effect, false) : []))
    .filter(({ on }) => on === 'host');
}
