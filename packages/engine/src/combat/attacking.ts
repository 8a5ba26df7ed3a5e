import { tap } from '../events/actions.ts';
import { event } from '../events/event.ts';
import { perform } from '../events/perform.ts';
import { hasKeyword, isSummoningSick } from '../layers/characteristics.ts';
import { forbiddenBy, permissions } from '../layers/rules.ts';
import type { Attack, AttackOption } from '../run/questions.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { ask } from '../run/run.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isPlayer, type ObjectId } from '../state/ids.ts';
import { draftPlayer, isPermanent } from '../state/objects.ts';
import { attackablePlayers } from '../table/index.ts';
import { formBands } from './banding.ts';
import { combatantRefusal, defenderOf, isUntappedCreatureOf } from './combatants.ts';
import { throngRefusal } from './crowds.ts';
import { attackDuties, type Duty, hasRequirements, neglectedDuty } from './duties.ts';
import { enlist } from './enlist.ts';
import { exert } from './exert.ts';
import { pruneCombat } from './removal.ts';
import type { Attacker } from './state.ts';
import { attackToll, payToll, tollRefusal } from './tolls.ts';

/** Rule 508.1. */
export function declareAttackers(game: Game): void {
  const { player } = game.state.turn;
  const options = attackOptions(game);
  const duties = attackDuties(game, options);
  const suggested = dutifulAttacks(game, duties);
  const isOnlyWay = suggested.length === options.length && options.every(({ targets }) => targets.length === 1);
  const attacks = ask(
    game,
    { kind: 'attackers', player, source: null, need: isOnlyWay ? 'forced' : 'choice', suggested, options },
    (answer) => declarationRefusal(game, answer, duties),
  );
  if (attacks.length === 0) return;

  const cause = { source: null, by: player };
  const declared = attacks.map(({ attacker: id, target }): Attacker => {
    return { id, target, defendingPlayer: defenderOf(game, target) ?? target, blocked: false };
  });
  const attackers = formBands(game, declared);
  tap(game, tappedBy(game, attacks), cause);
  const optionalCosts = [...exert(game, attacks), ...enlist(game, attacks)];
  const toll = attackToll(game, attacks);
  if (toll) payToll(game, player, toll);
  game.state.combat = { attackers, blocks: [], struckFirst: [] };
  const own = draftPlayer(game, player);
  const recent = own.attacks.filter(({ turn }) => turn >= own.turnBeforeBegan);
  own.attacks = [...recent, { turn: own.turnBegan, attackers: attackers.map(({ id }) => id) }];
  // A mana ability may have sacrificed one of them (508.1k).
  if (toll) pruneCombat(game);
  perform(game, optionalCosts);
  perform(
    game,
    game.state.combat.attackers.map(({ id, defendingPlayer, target }) =>
      event('attack', id, defendingPlayer, { source: target, by: player }),
    ),
  );
}

/** Errs on the side of yes: it does not ask whether there is anything that the creature may attack. */
export function anyoneCanAttack(game: Game): boolean {
  const { battlefield, turn } = game.state;
  return turn.kind !== 'buildUp' && battlefield.some((id) => isReady(game, id));
}

/** Why this creature can't attack that player or permanent, whatever the others do. */
export function attackRefusal(game: Game, attacker: ObjectId, target: EntityId): Refusal | null {
  return (
    attackerRefusal(game, attacker) ?? targetRefusal(game, attacker, target) ?? pairRefusal(game, attacker, target)
  );
}

/** Why the active player can't make this whole declaration. */
export function attacksRefusal(game: Game, attacks: readonly Attack[]): Refusal | null {
  return declarationRefusal(game, attacks, hasRequirements(game) ? attackDuties(game, attackOptions(game)) : []);
}

function declarationRefusal(game: Game, attacks: readonly Attack[], duties: readonly Duty<Attack>[]): Refusal | null {
  const declared = new Set<ObjectId>();
  for (const { attacker, target } of attacks) {
    const reason = attackRefusal(game, attacker, target);
    if (reason) return reason;
    if (declared.has(attacker)) return refusal('repeated', '508.1b', attacker);
    declared.add(attacker);
  }
  const unfit = lonelinessRefusal(game, attacks) ?? throngRefusal(game, attacks);
  if (unfit) return unfit;
  const neglected = duties.length > 0 && neglectedDuty(duties, attacks, dutifulAttacks(game, duties), keyOf);
  if (neglected) return refusal('mustAttack', '508.1d', neglected.creature, neglected.source);
  return paymentRefusal(game, attacks);
}

/** 506.5. */
function lonelinessRefusal(game: Game, [only, other]: readonly Attack[]): Refusal | null {
  const restriction = only && !other && forbiddenBy(game, 'attackAlone', only.attacker);
  return restriction ? refusal('notAlone', '508.1c', only.attacker, restriction.scope.self) : null;
}

const keyOf = ({ attacker, target }: Attack): string => `${attacker}>${target}`;

function attackerRefusal(game: Game, id: ObjectId): Refusal | null {
  const unfit = combatantRefusal(game, game.state.turn.player, id, '508.1a');
  if (unfit) return unfit;
  if (isSummoningSick(game, id) && permissions(game, 'attackAtOnce', id) === 0)
    return refusal('summoningSick', '302.6', id);
  const defends = hasKeyword(game, id, 'defender') && permissions(game, 'attackAsDefender', id) === 0;
  return defends ? refusal('defender', '702.3b', id) : null;
}

const isReady = (game: Game, id: ObjectId): boolean =>
  isUntappedCreatureOf(game, game.state.turn.player, id) && !attackerRefusal(game, id);

function targetRefusal(game: Game, attacker: ObjectId, target: EntityId): Refusal | null {
  const { state } = game;
  if (state.turn.kind === 'buildUp') return refusal('aloneInBuildUp', 'E8', attacker);
  const isKnown = isPlayer(target) ? target in state.seats : isPermanent(game, target);
  if (!isKnown) return refusal('noSuchObject', '508.1b');
  const defender = defenderOf(game, target);
  if (defender === null || defender === state.turn.player || !state.present.includes(defender)) {
    return refusal('notAttackable', '508.1b', attacker, target);
  }
  const isInReach = attackablePlayers(state, state.turn.player).includes(defender);
  return isInReach ? null : refusal('wrongDirection', 'U2', attacker, target);
}

function pairRefusal(game: Game, attacker: ObjectId, target: EntityId): Refusal | null {
  const restriction = forbiddenBy(game, 'attack', attacker, target);
  if (restriction) return refusal('forbidden', '508.1c', attacker, restriction.scope.self);
  return paymentRefusal(game, [{ attacker, target }]);
}

function paymentRefusal(game: Game, attacks: readonly Attack[]): Refusal | null {
  const toll = attackToll(game, attacks);
  return toll && tollRefusal(game, game.state.turn.player, toll, '508.1j', tappedBy(game, attacks));
}

const tappedBy = (game: Game, attacks: readonly Attack[]): ObjectId[] =>
  attacks.map(({ attacker }) => attacker).filter((id) => !hasKeyword(game, id, 'vigilance'));

function attackOptions(game: Game): AttackOption[] {
  const { state } = game;
  const defenders = attackablePlayers(state, state.turn.player);
  const reachable: EntityId[] = [...defenders];
  for (const id of state.battlefield) {
    const defender = defenderOf(game, id);
    if (defender !== null && defenders.includes(defender)) reachable.push(id);
  }
  const options: AttackOption[] = [];
  for (const attacker of state.battlefield) {
    if (!isReady(game, attacker)) continue;
    const targets = reachable.filter((target) => !pairRefusal(game, attacker, target));
    if (targets.length > 0) options.push({ attacker, targets });
  }
  return options;
}

/** Obeys the most requirements that can be obeyed for free (508.1d). One that can't attack alone takes another along. */
function dutifulAttacks(game: Game, duties: readonly Duty<Attack>[]): Attack[] {
  if (duties.length === 0) return [];
  const free = duties.flatMap(({ ways }) => ways).filter((way) => !attackToll(game, [way]));
  const best = [...Map.groupBy(free, ({ attacker }) => attacker).values()].map((ways) =>
    [...Map.groupBy(ways, ({ target }) => target).values()].sort((a, b) => b.length - a.length),
  );
  const attacks: Attack[] = [];
  for (const byTarget of best.sort(([a = []], [b = []]) => b.length - a.length)) {
    const way = byTarget.flat().find((each) => !throngRefusal(game, [...attacks, each]));
    if (way) attacks.push(way);
  }
  if (!lonelinessRefusal(game, attacks)) return attacks;
  const helper = attackOptions(game)
    .flatMap(({ attacker, targets }) => targets.map((target) => ({ attacker, target })))
    .filter((attack) => attack.attacker !== attacks[0]?.attacker && !attackToll(game, [attack]))
    .find((attack) => !throngRefusal(game, [...attacks, attack]));
  return helper ? [...attacks, helper] : [];
}
