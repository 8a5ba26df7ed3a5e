import {
  type Answer,
  controllerOf,
  type EntityId,
  type Game,
  isPlayer,
  objectAt,
  type Question,
} from '@uhrwerk/engine';
import type { Name } from '../scenario.ts';
import { listOf, type Pairs } from '../script.ts';
import { counted } from './counts.ts';
import { meanings, pick } from './names.ts';

type Pair = readonly [creature: Name, others: readonly Name[]];

/** The creatures of an `attack` or a `block` that have not been declared yet. */
export class Declaration {
  readonly kind: 'attackers' | 'blockers';
  pairs: readonly Pair[];
  isAsked = false;

  constructor(kind: Declaration['kind'], pairs: Pairs) {
    this.kind = kind;
    this.pairs = Object.entries(pairs).flatMap(([entry, others]) => {
      const { count, name } = counted(entry);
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
    this.pairs = this.pairs.filter((pair) => !pairs.includes(pair));
    const used: EntityId[] = [];
    return pairs.flatMap(([name, others]) => {
      const creature = pick(game, name, [...choices.keys()], used);
      used.push(creature);
      return others.map((other) => [creature, pick(game, other, choices.get(creature) ?? [])] as const);
    });
  }
}
