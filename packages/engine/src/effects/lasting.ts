import type { Change, Continuous, Duration } from '../cards/continuous.ts';
import type { LastingEffect } from '../cards/effects.ts';
import type { Ref } from '../cards/selectors.ts';
import { lasts } from '../layers/board.ts';
import { boostOf, originalOf } from '../layers/changes.ts';
import { grantedBy } from '../layers/granter.ts';
import { recordBlame } from '../lifecycle/blame.ts';
import { amountOf } from '../select/amounts.ts';
import { choicesOf, follow, withIt } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, nextGeneration, type ObjectId } from '../state/ids.ts';
import { objectAt, takeTimestamp } from '../state/objects.ts';
import type { OngoingEffect, Scope } from '../state/state.ts';
import { addTrigger, checkStateTriggers } from '../triggers/collect.ts';
import { noteChangesOfControl } from '../turn/stock.ts';
import { getEmblem } from './emblems.ts';
import type { Execution, Handlers } from './execution.ts';

export const LASTING: Handlers<LastingEffect> = {
  apply(execution, { effect: written, until }) {
    const effect = withChosenValues(execution, grantedBy(execution.scope.self, written));
    // Each has a controller, and so a next untap step, of its own.
    if (effect.kind === 'forbid' && until === 'nextUntap') {
      for (const id of execution.objects(effect.subject))
        begin(execution, { ...effect, subject: IT }, withIt(execution.scope, id), until);
    } else if (effect.kind !== 'modify')
      begin(execution, withFixedHost(execution, effect), caughtUp(withHost(execution)), until);
    else {
      // 611.2c, 608.2h: whom it affects and by how much is fixed now, each object by itself where the text says "its".
      const affected = execution.objects(effect.affects);
      const controller = effect.changes.flatMap((change) =>
        change.kind === 'control' ? execution.players(change.player) : [],
      );
      const groups = effect.changes.every(hasFixedSize) ? [affected] : affected.map((id) => [id]);
      for (const it of affected.length > 0 ? groups : []) {
        const scope = { ...execution.scope, bound: { ...execution.scope.bound, it, controller } };
        const changes = effect.changes.map((change) => withFixedValues(execution, change, scope));
        begin(execution, { kind: 'modify', affects: IT, changes }, scope, until);
      }
      // The instructions that follow may give it what a change of control takes away.
      if (controller.length > 0) noteChangesOfControl(execution.game);
    }
    recordBlame(execution.game, [], execution.cause);
    checkStateTriggers(execution.game);
  },

  delay(execution, { ability, until }) {
    begin(execution, ability, caughtUp(execution.scope), until ?? 'once');
  },

  emblem: (execution, effect) => getEmblem(execution, effect),

  reflex({ game, scope }, { script }) {
    addTrigger(game, { ability: { kind: 'triggered', on: [], body: script }, scope, ordered: false });
  },
};

const IT = { kind: 'bound', name: 'it' } as const;
const HOST = { kind: 'bound', name: 'host' } as const;
const CONTROLLER = { kind: 'bound', name: 'controller' } as const;

/** An effect whose "for as long as" is over already never begins (611.2b). */
function begin({ game }: Execution, effect: OngoingEffect['effect'], scope: Scope, until: Duration | 'once'): void {
  const ongoing = { effect, scope, timestamp: takeTimestamp(game), until };
  if (lasts(game, ongoing)) game.state.effects = [...game.state.effects, ongoing];
}

/** 611.2e: it begins before they move, for what they are about to become. Call the result with those that have arrived. */
export function changeAsTheyEnter(execution: Execution, ids: readonly ObjectId[], changes: readonly Change[]) {
  const { game, scope } = execution;
  const beginFor = (affects: Ref, it: readonly ObjectId[]) =>
    begin(
      execution,
      { kind: 'modify', affects, changes: grantedBy(scope.self, changes) },
      { ...scope, bound: { it } },
      'forever',
    );
  beginFor({ kind: 'all', filter: { is: IT } }, ids.map(nextGeneration));
  const early = game.state.effects.at(-1);
  return (arrived: readonly ObjectId[]): void => {
    game.state.effects = game.state.effects.filter((each) => each !== early);
    beginFor(IT, arrived);
  };
}

/** The scope with each name standing for the object that it has become. */
function caughtUp(scope: Scope): Scope {
  const now = (ids: readonly EntityId[]) => ids.map((id) => follow(scope, id));
  const bound = Object.fromEntries(Object.entries(scope.bound).map(([name, ids]) => [name, now(ids)]));
  return { ...scope, targets: scope.targets.map(now), bound };
}

const hasFixedSize = (change: Change): boolean =>
  (change.kind !== 'addSize' && change.kind !== 'setSize') ||
  (typeof change.power !== 'object' && typeof change.toughness !== 'object');

function withFixedValues({ game }: Execution, change: Change, scope: Scope): Change {
  if (change.kind === 'control' && change.player !== 'you') return { kind: 'control', player: CONTROLLER };
  if (change.kind === 'copy') {
    const except = change.except?.map((each) => (each.kind === 'thisAbility' ? withResolvingAbility(game) : each));
    return { ...change, of: originalOf(game, change, scope) ?? change.of, except };
  }
  if (change.kind !== 'addSize' && change.kind !== 'setSize') return change;
  if (typeof change.power === 'number' && typeof change.toughness === 'number') return change;
  const fixed = (amount: typeof change.power) =>
    amount === undefined ? undefined : (change.kind === 'addSize' ? boostOf : amountOf)(game, amount, scope);
  return { kind: change.kind, power: fixed(change.power), toughness: fixed(change.toughness) };
}

function withResolvingAbility(game: Game): Change {
  const [frame] = game.state.frames;
  const ability = frame?.kind === 'resolution' ? objectAt(game, frame.object).spell?.ability : null;
  return { kind: 'addAbilities', abilities: ability ? [ability] : [] };
}

/** An ability that is granted would look for the choice on its new bearer, so the value goes into the text. */
function withChosenValues({ game, scope }: Execution, effect: Continuous): Continuous {
  const { color, name } = choicesOf(game, scope);
  if (color === undefined && name === undefined) return effect;
  const chosen: Record<string, unknown> = { color, name };
  return JSON.parse(JSON.stringify(effect), (_, value) =>
    typeof value?.chosen === 'string' ? (chosen[value.chosen] ?? value) : value,
  );
}

/** "Equipped creature can't be blocked this turn" stays with the creature that is equipped now (608.2h). */
function withFixedHost({ game, scope }: Execution, effect: Continuous): Continuous {
  if (objectAt(game, scope.self).attachedTo === null) return effect;
  return JSON.parse(JSON.stringify(effect), (_, value) => (value === 'host' ? HOST : value));
}

function withHost({ game, scope }: Execution): Scope {
  const { attachedTo } = objectAt(game, scope.self);
  return attachedTo === null ? scope : { ...scope, bound: { ...scope.bound, host: [attachedTo] } };
}
