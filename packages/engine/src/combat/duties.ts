import type { Requirement } from '../cards/continuous.ts';
import { boardOf } from '../layers/board.ts';
import type { Attack, AttackOption, BlockOption } from '../run/questions.ts';
import { includes } from '../select/refs.ts';
import type { Game } from '../state/game.ts';
import type { EntityId, ObjectId } from '../state/ids.ts';
import type { Scope } from '../state/state.ts';
import type { Block } from './state.ts';

/** One requirement on one creature, as 508.1d and 509.1c count them. Any one of `ways` obeys it. */
export interface Duty<Way> {
  readonly action: 'attack' | 'block' | 'beBlocked';
  readonly creature: ObjectId;
  readonly source: ObjectId;
  readonly ways: readonly Way[];
}

/** Most boards have none, and then a declaration can be checked without listing its alternatives. */
export const hasRequirements = (game: Game): boolean =>
  boardOf(game).rules.some(({ effect }) => effect.kind === 'require');

export function attackDuties(game: Game, options: readonly AttackOption[]): Duty<Attack>[] {
  const duties: Duty<Attack>[] = [];
  for (const { effect, scope } of boardOf(game).rules) {
    if (effect.kind !== 'require' || effect.action !== 'attack') continue;
    for (const { attacker, targets } of options) {
      if (!includes(game, effect.subject, scope, attacker)) continue;
      const ways = targets.filter(isOther(game, effect, scope)).map((target) => ({ attacker, target }));
      duties.push({ action: 'attack', creature: attacker, source: scope.self, ways });
    }
  }
  return duties;
}

export function blockDuties(game: Game, options: readonly BlockOption[]): Duty<Block>[] {
  const duties: Duty<Block>[] = [];
  for (const { effect, scope } of boardOf(game).rules) {
    if (effect.kind !== 'require' || effect.action === 'attack') continue;
    const source = scope.self;
    const isSubject = (id: ObjectId) => includes(game, effect.subject, scope, id);
    const [fitsBlocker, fitsAttacker] =
      effect.action === 'block' ? [isSubject, isOther(game, effect, scope)] : [isOther(game, effect, scope), isSubject];
    const blocks = options
      .filter(({ blocker }) => fitsBlocker(blocker))
      .flatMap(({ blocker, attackers }) => attackers.filter(fitsAttacker).map((attacker) => ({ blocker, attacker })));
    if (effect.action === 'lure') {
      for (const block of blocks) duties.push({ action: 'block', creature: block.blocker, source, ways: [block] });
    } else {
      const role = effect.action === 'block' ? 'blocker' : 'attacker';
      for (const [creature, ways] of Map.groupBy(blocks, (block) => block[role])) {
        duties.push({ action: effect.action, creature, source, ways });
      }
    }
  }
  return duties;
}

const isOther =
  (game: Game, { other }: Requirement, scope: Scope) =>
  (id: EntityId): boolean =>
    other === undefined || includes(game, other, scope, id);

/** If `declared` obeys fewer duties than `best` does, one that it neglects. `keyOf` tells ways apart. */
export function neglectedDuty<Way>(
  duties: readonly Duty<Way>[],
  declared: readonly Way[],
  best: readonly Way[],
  keyOf: (way: Way) => string,
): Duty<Way> | undefined {
  const obeyedBy = (ways: readonly Way[]) => {
    const keys = new Set(ways.map(keyOf));
    return new Set(duties.filter((duty) => duty.ways.some((way) => keys.has(keyOf(way)))));
  };
  const obeyed = obeyedBy(declared);
  const possible = obeyedBy(best);
  return obeyed.size < possible.size ? [...possible].find((duty) => !obeyed.has(duty)) : undefined;
}
