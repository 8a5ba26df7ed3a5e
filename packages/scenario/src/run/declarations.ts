import {
  type Answer,
  controllerOf,
  type EntityId,
  type Game,
  isPlayer,
  objectAt,
  type Question,
} from '@uhrwerk/engine';
import { LIMITS } from '../limits.ts';
import type { Name } from '../scenario.ts';
import { listOf, type Pairs } from '../script.ts';
import { counted } from './counts.ts';
import { Failed, tooMany } from './failure.ts';
import { meanings, pick, pickAll } from './names.ts';

type Pair = readonly [creature: Name, others: readonly Name[]];

/** The creatures of an `attack` or a `block` that have not been declared yet. */
export class Declaration {
  readonly kind: 'attackers' | 'blockers';
  pairs: readonly Pair[];
  isAsked = false;

  constructor(kind: Declaration['kind'], pairs: Pairs) {
    this.kind = kind;
    let total = 0;
    this.pairs = Object.entries(pairs).flatMap(([entry, others]) => {
      const { count, name } = counted(entry);
      total += count * Math.max(1, listOf(others).length);
      if (total > LIMITS.items) throw new Failed('setup', tooMany(LIMITS.items));
      return Array.from({ length: count }, (): Pair => [name, listOf(others)]);
    });
  }

  attackers(game: Game, { options }: Question<'attackers'>): Answer<'attackers'> {
    const choices = new Map(options.map(({ attacker, targets }) => [attacker, targets]));
    return this.#declare(game, this.pairs, choices).map(([attacker, target]) => ({ attacker, target }));
  }

  /** Each defending player declares their own (802.4). */
  blockers(game: Game, { options, player }: Question<'blockers'>): Answer<'blockers'> {
    const choices = new Map(options.map(({ blocker, attackers }) => [blocker, attackers]));
    const isTheirs = (id: EntityId) =>
      !isPlayer(id) && objectAt(game, id).zone === 'battlefield' && controllerOf(game, id) === player;
    const theirs = this.pairs.filter(([name]) => meanings(game, name).some(isTheirs));
    return this.#declare(game, theirs, choices).map(([blocker, attacker]) => ({ blocker, attacker }));
  }

  #declare(game: Game, pairs: readonly Pair[], choices: ReadonlyMap<EntityId, readonly EntityId[]>) {
    this.isAsked = true;
    this.pairs = [...new Set(this.pairs).difference(new Set(pairs))];
    const names = pairs.map(([name]) => name);
    const creatures = pickAll(game, names, [...choices.keys()]);
    return pairs.flatMap(([, others], index) => {
      const creature = creatures[index] as EntityId;
      return others.map((other) => [creature, pick(game, other, choices.get(creature) ?? [])] as const);
    });
  }
}
