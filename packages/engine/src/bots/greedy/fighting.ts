import type { Block } from '../../combat/state.ts';
import type { Attack, Question } from '../../run/questions.ts';
import { isPlayer, type ObjectId, type PlayerId } from '../../state/ids.ts';
import type { SeenObject, View } from '../view.ts';
import { has, healthOf, isCreature, powerOf, ranked, sum, worthOf } from './worth.ts';

const strikesFirst = (creature: SeenObject): boolean => has(creature, 'first strike') || has(creature, 'double strike');
const damageOf = (creature: SeenObject): number => powerOf(creature) * (has(creature, 'double strike') ? 2 : 1);

function isDeadly(striker: SeenObject, victim: SeenObject): boolean {
  if (has(victim, 'indestructible')) return false;
  return damageOf(striker) >= (has(striker, 'deathtouch') ? 1 : healthOf(victim));
}

function kills(striker: SeenObject, victim: SeenObject): boolean {
  const diesFirst = strikesFirst(victim) && !strikesFirst(striker) && isDeadly(victim, striker);
  return !diesFirst && isDeadly(striker, victim);
}

/** What the controller of `mine` gains if the two fight. */
const exchange = (mine: SeenObject, theirs: SeenObject): number =>
  (kills(mine, theirs) ? worthOf(theirs) : 0) - (kills(theirs, mine) ? worthOf(mine) : 0);

const reaches = (blocker: SeenObject, attacker: SeenObject): boolean =>
  !has(attacker, 'flying') || has(blocker, 'flying') || has(blocker, 'reach');

const seen = (view: View, ids: readonly ObjectId[]): SeenObject[] => ids.flatMap((id) => view.object(id) ?? []);
const lifeOf = (view: View, player: PlayerId): number => view.table.seats[player]?.life ?? 0;

/** Goes for the weakest player: with everything if that should end them, and else with what would come off well. */
export function wishedAttacks(view: View, { options }: Question<'attackers'>): Attack[] {
  const players = [...new Set(options.flatMap(({ targets }) => targets.filter(isPlayer)))];
  const [target] = ranked(players, (player) => -lifeOf(view, player));
  if (target === undefined) return [];
  const able = options.filter(({ targets }) => targets.includes(target)).map(({ attacker }) => attacker);
  const army = ranked(seen(view, able).filter(powerOf), damageOf);
  const guards = view.permanents(target).filter((each) => isCreature(each) && !each.tapped);
  const unstoppable = sum(army.slice(guards.length).map(damageOf));
  const isWorthLosses = army.length > 2 * guards.length;
  const bold = army.filter(
    (mine) => isWorthLosses || guards.every((guard) => !reaches(guard, mine) || exchange(mine, guard) >= 0),
  );
  const attackers = unstoppable >= lifeOf(view, target) ? army : withoutHomeGuard(view, bold);
  return attackers.map(({ id }) => ({ attacker: id, target }));
}

/** Leaves the weakest at home until no single opponent could strike back for the win. */
function withoutHomeGuard(view: View, attackers: readonly SeenObject[]): SeenObject[] {
  const creatures = view.permanents().filter(isCreature);
  const armies = view.table.present.map((player) =>
    creatures.filter((each) => each.controller === player && player !== view.player && !has(each, 'defender')),
  );
  const threats = armies.map((army) => army.map(damageOf).sort((a, b) => b - a));
  const tapping = attackers.filter((each) => !has(each, 'vigilance'));
  const ready = creatures.filter((each) => each.controller === view.player && !each.tapped).length;
  const isInDanger = () =>
    threats.some((threat) => sum(threat.slice(ready - tapping.length)) >= lifeOf(view, view.player));
  while (tapping.length > 0 && isInDanger()) tapping.pop();
  return attackers.filter((each) => has(each, 'vigilance') || tapping.includes(each));
}

/** Makes the blocks that cost nothing or trade evenly, and then as many others as it takes to survive. */
export function wishedBlocks(view: View, { options }: Question<'blockers'>): Block[] {
  const oncoming = view.table.combat?.attackers.filter(({ defendingPlayer }) => defendingPlayer === view.player) ?? [];
  const unblocked = new Set(
    ranked(
      seen(
        view,
        oncoming.map(({ id }) => id),
      ),
      damageOf,
    ),
  );
  const blocks: Block[] = [];
  const block = (attacker: SeenObject, accepts: (gain: number) => boolean) => {
    const free = options.filter(
      ({ blocker, attackers }) => attackers.includes(attacker.id) && !blocks.some((each) => each.blocker === blocker),
    );
    const needed = has(attacker, 'menace') ? 2 : 1;
    const best = ranked(
      seen(
        view,
        free.map(({ blocker }) => blocker),
      ),
      (mine) => exchange(mine, attacker) - worthOf(mine) / 100,
    );
    const chosen = best.slice(0, needed);
    if (chosen.length < needed || !chosen.every((mine) => accepts(exchange(mine, attacker)))) return;
    blocks.push(...chosen.map(({ id }) => ({ blocker: id, attacker: attacker.id })));
    unblocked.delete(attacker);
  };
  for (const attacker of unblocked) block(attacker, (gain) => gain >= 0);
  for (const attacker of unblocked) {
    if (sum([...unblocked].map(damageOf)) >= lifeOf(view, view.player)) block(attacker, () => true);
  }
  return blocks;
}

/** Kills the most valuable blockers that it can. */
export function wishedAssignment(view: View, { total, recipients, suggested }: Question<'assign'>): readonly number[] {
  if (sum(recipients.map(({ lethal }) => lethal ?? 0)) <= total) return suggested;
  const shares = recipients.map(() => 0);
  let left = total;
  const byWorth = ranked([...recipients.entries()], ([, { id }]) => sum(seen(view, [id]).map(worthOf)));
  for (const [index, { lethal }] of byWorth) {
    if (lethal === null || lethal > left) continue;
    shares[index] = lethal;
    left -= lethal;
  }
  return shares.with(0, (shares[0] ?? 0) + left);
}
