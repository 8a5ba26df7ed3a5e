import type { Amount, Ref } from '../cards/selectors.ts';
import { amountOf, sum } from '../select/amounts.ts';
import { select } from '../select/refs.ts';
import { causeOf, follow, withEach } from '../select/scope.ts';
import type { Cause, GameEvent } from '../state/events.ts';
import type { Instruction } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isObject, isPlayer, type ObjectId, type PlayerId } from '../state/ids.ts';
import { exists, objectAt } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';
import { inTurnOrder } from '../table/index.ts';

/** Instructions being carried out: what their words refer to, and which are still to come. */
export class Execution {
  readonly game: Game;
  scope: Scope;
  todo: readonly Instruction[];

  constructor(game: Game, scope: Scope, todo: readonly Instruction[]) {
    this.game = game;
    this.scope = scope;
    this.todo = todo;
  }

  get cause(): Cause {
    return causeOf(this.scope);
  }

  /** Never negative (107.1b). */
  amount(amount: Amount): number {
    return Math.max(0, amountOf(this.game, amount, this.scope));
  }

  /** What one recipient gets of an amount that may be divided (601.2d). */
  share(amount: Amount | 'divided', id: EntityId, scope = this.scope): number {
    if (amount === 'divided') return scope.shares[id] ?? 0;
    if (typeof amount !== 'object') return this.amount(amount);
    return Math.max(0, amountOf(this.game, amount, withEach(scope, id)));
  }

  /** The objects to act on: where this ability has moved them, and only if they are still there. */
  objects(ref: Ref, scope = this.scope): ObjectId[] {
    const objects: ObjectId[] = [];
    for (const id of select(this.game, ref, scope)) {
      const now = follow(this.scope, id);
      if (isObject(now) && exists(this.game, now)) objects.push(now);
      // 730.3c
      const merged = now === id ? undefined : objectAt(this.game, id).memory.merged;
      if (merged)
        objects.push(...merged.map((card) => follow(this.scope, card)).filter((card) => exists(this.game, card)));
    }
    return objects;
  }

  /** In turn order, which is the order in which they choose (101.4). */
  players(ref: Ref = 'you', scope = this.scope): readonly PlayerId[] {
    if (typeof ref === 'object' && ref.kind === 'all') return [];
    const named = select(this.game, ref, scope).filter(isPlayer);
    const { state } = this.game;
    return (named.length > 1 ? inTurnOrder(state) : state.present).filter((player) => named.includes(player));
  }

  entities(ref: Ref): EntityId[] {
    return [...this.players(ref), ...this.objects(ref)];
  }

  /** Puts instructions before those that are waiting. */
  next(instructions: readonly Instruction[] = []): void {
    this.todo = [...instructions, ...this.todo];
  }

  bind(name: string | undefined, ids: readonly EntityId[]): void {
    if (name !== undefined) this.scope = { ...this.scope, bound: { ...this.scope.bound, [name]: ids } };
  }

  note(name: string, value: number): void {
    this.scope = { ...this.scope, noted: { ...this.scope.noted, [name]: value } };
  }

  /** Lets later instructions find what these events moved (400.7j), and names the subjects and amount of those of one type. */
  track(events: readonly GameEvent[], name?: string, type: GameEvent['type'] = 'move'): void {
    this.scope = withMoves(this.scope, events);
    if (name === undefined) return;
    const named = events.filter((event) => event.type === type);
    this.bind(name, [...new Set(named.map(spokenOf))]);
    this.note(
      name,
      sum(named, (event) => event.amount),
    );
  }
}

/** What comes out of a hidden zone, or onto the battlefield, is spoken of as it is now, and all else as it was. */
const spokenOf = ({ subject, result, from, to }: GameEvent): EntityId =>
  from === 'library' || from === 'hand' || to === 'battlefield' ? (result ?? subject) : subject;

export function withMoves(scope: Scope, events: readonly GameEvent[]): Scope {
  const moves = events.flatMap(({ subject, result }) => (result === null ? [] : [[subject, result]]));
  return moves.length === 0 ? scope : { ...scope, moved: { ...scope.moved, ...Object.fromEntries(moves) } };
}

/** One function for each kind of effect in a family. */
export type Handlers<Family extends { readonly kind: string }> = {
  readonly [Kind in Family['kind']]: (execution: Execution, effect: Family & { readonly kind: Kind }) => void;
};
