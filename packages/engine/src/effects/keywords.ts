import type { KeywordEffect } from '../cards/keyword-effects.ts';
import { removeAbility } from '../casting/stack.ts';
import { defenderOf } from '../combat/combatants.ts';
import { eventOn, move, performOn } from '../events/actions.ts';
import { perform } from '../events/perform.ts';
import { controllerOf, hasType } from '../layers/characteristics.ts';
import { kindsOfCountersOn } from '../select/amounts.ts';
import { matches } from '../select/filters.ts';
import { select, topOfLibrary } from '../select/refs.ts';
import { follow } from '../select/scope.ts';
import type { EntityId, ObjectId } from '../state/ids.ts';
import { mark, unmark } from '../state/marks.ts';
import { isPermanent, objectAt, playerAt, remember, setObject } from '../state/objects.ts';
import { cardNamed } from '../state/printed.ts';
import { indexSource } from '../state/zones.ts';
import { attackablePlayers } from '../table/index.ts';
import { phaseOut } from '../turn/phasing.ts';
import { chooseAmong } from './choices.ts';
import type { Execution, Handlers } from './execution.ts';
import { turnFaceDown, turnFaceUp, unlock } from './faces.ts';
import { keepInMind } from './moving.ts';
import { prepare, unprepare } from './prepared.ts';
import { tempt, venture } from './quests.ts';

export const KEYWORDS: Handlers<KeywordEffect> = {
  turnFaceDown,
  turnFaceUp,
  venture,
  tempt,
  unlock,
  prepare,
  unprepare,

  phaseOut(execution, { what, untilSourceLeaves }) {
    const { game, scope, cause } = execution;
    // 610.4b
    if (untilSourceLeaves && !isPermanent(game, scope.self)) return;
    phaseOut(game, execution.objects(what), cause, untilSourceLeaves ? scope.self : null);
  },

  flipOver(execution, { what }) {
    const { game } = execution;
    for (const id of execution.objects(what)) {
      const { card, copied } = objectAt(game, id);
      if (card === null || copied || cardNamed(game, card).layout !== 'flip' || !isPermanent(game, id)) continue;
      setObject(game, id, { face: 1 });
      indexSource(game, objectAt(game, id));
    }
  },

  /** 724.1. Without priority the turn goes on to its cleanup step, where the triggers wait for it. */
  endTurn(execution) {
    const { game, cause } = execution;
    game.state.triggers = [];
    for (const id of game.state.stack) if (objectAt(game, id).kind === 'ability') removeAbility(game, id);
    move(game, game.state.stack, 'exile', cause);
    game.state.combat = null;
    game.state.agenda = ['cleanup'];
    game.state.priority = null;
  },

  mark(execution, { what, mark: name, thisTurn }) {
    const ids = execution.objects(what);
    for (const id of ids) mark(execution.game, id, name, thisTurn);
    signal(execution, ids, name, execution.scope.x);
  },

  unmark(execution, { what, mark: name }) {
    for (const id of execution.objects(what)) unmark(execution.game, id, name);
  },

  signal(execution, { what, keyword, amount = 0 }) {
    signal(execution, select(execution.game, what, execution.scope), keyword, execution.amount(amount));
  },

  unattach(execution, { what }) {
    const attached = execution.objects(what).filter((id) => objectAt(execution.game, id).attachedTo !== null);
    for (const id of attached) setObject(execution.game, id, { attachedTo: null });
    signal(execution, attached, 'unattach', 0);
  },

  removeOneCounter(execution, { from, counter }) {
    const [bearer] = execution.objects(from);
    const kinds = counter ? [counter] : bearer === undefined ? [] : kindsOfCountersOn(execution.game, bearer);
    const ways = kinds.map((kind) => [kind, [{ kind: 'removeCounters', from, counter: kind, count: 1 }]] as const);
    execution.next(ways.length > 1 ? [{ kind: 'option', options: Object.fromEntries(ways) }] : ways[0]?.[1]);
  },

  keep({ game, scope }, { what, as }) {
    remember(game, scope.self, {
      bound: { ...objectAt(game, scope.self).memory.bound, [as]: select(game, what, scope) },
    });
  },

  link(execution, { what, to }) {
    for (const id of execution.objects(to)) remember(execution.game, id, { linked: execution.objects(what) });
  },

  removeDamage(execution, { what }) {
    for (const id of execution.objects(what)) {
      setObject(execution.game, id, { damage: 0 });
      remember(execution.game, id, { deathtouched: false });
    }
  },

  joinAttack(execution, { what, among }) {
    const { game, scope } = execution;
    const { player } = game.state.turn;
    // 506.3a, 506.3b
    const joining = execution
      .objects(what)
      .filter((id) => isPermanent(game, id) && hasType(game, id, 'creature') && controllerOf(game, id) === player);
    for (const id of joining) {
      const { combat, present, battlefield } = game.state;
      if (!combat) return;
      const inReach = attackablePlayers(game.state, player);
      const candidates = (among ? select(game, among, scope) : [...present, ...battlefield]).filter((target) =>
        inReach.includes(defenderOf(game, target) ?? player),
      );
      const [target] = chooseAmong(game, { player, source: id, purpose: 'choose', candidates, min: 1, max: 1 });
      if (target === undefined) continue;
      const attacker = { id, target, defendingPlayer: defenderOf(game, target) ?? target, blocked: false };
      game.state.combat = { ...combat, attackers: [...combat.attackers, attacker] };
    }
  },

  revealUntil(execution, { player: who, filter, count = 1, as, found }) {
    const { game, scope, cause } = execution;
    const fits = (id: ObjectId) => matches(game, filter, scope, id);
    const revealed = execution.players(who).flatMap((player) => {
      const cards = topOfLibrary(game, player, playerAt(game, player).library.length);
      const wanted = execution.amount(count);
      const last = cards.filter(fits)[wanted - 1];
      return wanted === 0 ? [] : cards.slice(0, last === undefined ? cards.length : cards.indexOf(last) + 1);
    });
    performOn(game, 'reveal', revealed, cause);
    execution.bind(as, revealed);
    execution.bind(found, revealed.filter(fits));
  },

  exileUntil(execution, { player: who, filter, count = 1, as, found }) {
    const { game, cause } = execution;
    const exiled: ObjectId[] = [];
    const hits: ObjectId[] = [];
    for (const player of execution.players(who)) {
      const enough = hits.length + execution.amount(count);
      for (const card of topOfLibrary(game, player, playerAt(game, player).library.length)) {
        if (hits.length >= enough) break;
        execution.track(move(game, [card], 'exile', cause));
        const now = follow(execution.scope, card);
        exiled.push(now);
        if (matches(game, filter, execution.scope, now)) hits.push(now);
      }
    }
    keepInMind(game, execution.scope.self, 'linked', exiled);
    execution.bind(as, exiled);
    execution.bind(found, hits);
  },
};

function signal({ game, cause }: Execution, ids: readonly EntityId[], keyword: string, amount: number): void {
  perform(
    game,
    ids.map((id) => eventOn(game, 'keyword', id, cause, amount, keyword)),
  );
}
