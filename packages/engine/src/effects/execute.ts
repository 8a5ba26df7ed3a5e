import type { Effects } from '../cards/effects.ts';
import type { Game } from '../state/game.ts';
import type { Scope } from '../state/state.ts';
import { Execution } from './execution.ts';
import { FLOW } from './flow.ts';
import { KEYWORDS } from './keywords.ts';
import { LASTING } from './lasting.ts';
import { OBJECTS } from './objects.ts';
import { PLAYERS } from './players.ts';
import { STACK } from './stack.ts';

type Handler = (execution: Execution, effect: never) => void;
let handlers: Map<string, Handler> | undefined;

/** Carries out the next effect. Effects cause events and events effects, so the table is made on first use. */
export function executeNext(execution: Execution): void {
  handlers ??= new Map(Object.entries({ ...FLOW, ...PLAYERS, ...OBJECTS, ...STACK, ...LASTING, ...KEYWORDS }));
  for (let instruction = execution.todo[0]; instruction; instruction = execution.todo[0]) {
    execution.todo = execution.todo.slice(1);
    if (instruction.kind === 'enter') execution.scope = { ...execution.scope, ...instruction.scope };
    else if (instruction.kind === 'bind') execution.bind(instruction.name, instruction.ids);
    else {
      (handlers.get(instruction.kind) as Handler)(execution, instruction as never);
      return;
    }
  }
}

/** For what does not use the stack: mana abilities, special actions and replacement effects. */
export function executeNow(game: Game, effects: Effects, scope: Scope): Scope {
  const execution = new Execution(game, scope, effects);
  while (execution.todo.length > 0) executeNext(execution);
  return execution.scope;
}
