import { bound, type Effect, type Effects, type Ref } from '@uhrwerk/engine/cards';
import {
  type Context,
  contains,
  dependsOn,
  hasNode,
  type Mention,
  type Node,
  namesGivenIn,
  rewritten,
  substituted,
  usesName,
} from '../language/index.ts';
import { enteringTogether } from './at-once.ts';
import { withoutIdle } from './sequels.ts';

/** A group, and the name under which the text has spoken of each of its members. */
interface Group {
  readonly of: Ref;
  readonly name: string;
  readonly youFirst?: true;
}

export const nameOf = (ref: Ref | undefined): string | undefined =>
  typeof ref === 'object' && ref.kind === 'bound' ? ref.name : undefined;

/** The instructions that all the players they name carry out at once, each with the same amount. */
const SIMULTANEOUS = new Set(
  'draw mill scry surveil discard edict gainLife loseLife setLife shuffle lose create emblem'.split(' '),
);

/** "Each creature that player controls" is every creature that one of them controls. */
function widenedRef(ref: Ref, { of, name }: Group): Ref {
  const wide = (each: Ref | undefined) => (nameOf(each) === name ? of : each);
  if (typeof ref === 'string') return ref;
  if (ref.kind === 'union') return { ...ref, of: ref.of.map((each) => widenedRef(each, { of, name })) };
  if (ref.kind === 'top') return { ...ref, of: wide(ref.of) as Ref };
  if (ref.kind !== 'all' && ref.kind !== 'among') return wide(ref) as Ref;
  const { controller, owner } = ref.filter;
  return { ...ref, filter: { ...ref.filter, controller: wide(controller), owner: wide(owner) } };
}

/** The one instruction that does for the whole group what this does for a member, if there is such. */
function forAllAtOnce(effect: Effect, group: Group): Effect | undefined {
  const { of, name } = group;
  const isGroup = (ref: Ref | undefined) => ref === of || nameOf(ref) === name;
  const parts: Record<string, unknown> = { ...effect };
  if (SIMULTANEOUS.has(effect.kind) && 'player' in effect && isGroup(effect.player)) {
    parts.player = of;
    for (const key of ['amount', 'count', 'filter'])
      if (effect.kind !== 'create') parts[key] = substituted(parts[key], name, bound('each'));
  } else if (effect.kind === 'damage' && isGroup(effect.source)) {
    return { ...substituted(effect, name, bound('dealer')), source: of };
  } else if (effect.kind === 'damage' || effect.kind === 'addCounters') {
    parts.to = widenedRef(effect.to, group);
    for (const key of isGroup(effect.to) ? ['amount', 'count'] : [])
      parts[key] = substituted(parts[key], name, bound('each'));
  } else if (effect.kind === 'apply' && effect.effect.kind === 'modify') {
    const { affects, changes } = effect.effect;
    const own = isGroup(affects) ? substituted(changes, name, bound('it')) : changes;
    parts.effect = { ...effect.effect, affects: widenedRef(affects, group), changes: own };
  } else if ('what' in effect && effect.kind !== 'name' && effect.kind !== 'signal') {
    parts.what = widenedRef(effect.what, group);
    if (effect.kind === 'sacrifice' && isGroup(effect.by)) parts.by = of;
  }
  return usesName(parts, name) ? undefined : (parts as Effect);
}

/** Runs of instructions that belong to one round: a later one of them needs what an earlier one has named. */
function roundsIn(effects: Effects, name: string): Effects[] {
  const rounds: Effect[][] = [];
  for (const effect of effects) {
    const first = usesName(effect, name) ? firstNeeded(rounds, effect, name) : rounds.length;
    rounds.push([...rounds.splice(first).flat(), effect]);
  }
  return rounds;
}

/** The first round about the member that the instruction needs, if only through others. */
function firstNeeded(rounds: readonly Effects[], effect: Effect, name: string): number {
  // The greatest of all players' results is known only after the last round.
  const needed: unknown[] = [
    rewritten(effect, (node) =>
      (node as Node)?.of === 'players' && (node as Node).kind === 'greatest' ? null : undefined,
    ),
  ];
  let first = rounds.length;
  for (const [index, round] of [...rounds.entries()].reverse()) {
    if (!dependsOn(needed, round)) continue;
    needed.push(round);
    if (usesName(round, name)) first = index;
  }
  return first;
}

/** A branch may hold the whole matter, where what decides on it is no concern of the members. */
function within(effect: Effect, group: Group, later: Effects, context: Context): Effect | undefined {
  if (
    effect.kind === 'delay' &&
    typeof group.of === 'string' &&
    'effects' in effect.ability.body &&
    !usesName(effect.ability.on, group.name)
  ) {
    const body = { ...effect.ability.body, effects: spread(effect.ability.body.effects, group, [], context) };
    return { ...effect, ability: { ...effect.ability, body } };
  }
  if (
    (effect.kind === 'repeat' && !usesName(effect.times, group.name)) ||
    (effect.kind === 'each' && !usesName(effect.of, group.name))
  )
    return { ...effect, effects: spread(effect.effects, group, later, context) };
  if (effect.kind === 'option' && !usesName(effect.player, group.name)) {
    const options = Object.entries(effect.options).map(([words, each]) => [words, spread(each, group, later, context)]);
    return { ...effect, options: Object.fromEntries(options) };
  }
  if (effect.kind !== 'if' && effect.kind !== 'may' && effect.kind !== 'pay') return undefined;
  const { yes, no, ...head } = effect;
  if (usesName(head, group.name)) return undefined;
  const inner = (branch: Effects | undefined) => branch && spread(branch, group, later, context);
  return { ...effect, yes: inner(yes), no: inner(no) } as Effect;
}

function loop(round: Effects, { of, name, youFirst }: Group, later: Effects): Effect {
  const effects = typeof of === 'string' ? round : rewritten(round, (node) => (node === of ? bound(name) : undefined));
  const gathers = namesGivenIn(round).filter((each) => usesName(later, each));
  return enteringTogether({
    kind: 'each',
    of,
    youFirst,
    as: name,
    effects,
    gathers: gathers.length > 0 ? gathers : undefined,
  });
}

const isOnChosen = (effect: Effect, choices: Effects): boolean =>
  (effect.kind === 'move' || effect.kind === 'sacrifice' || effect.kind === 'discardThose') &&
  dependsOn(effect.what, choices);

/** 101.4: all players choose, and then what they have chosen moves at once. So the move must not ask who chose. */
function choicesFirst(effects: Effects, { of, name }: Group): Effects {
  const isMember = (ref: unknown) => nameOf(ref as Ref) === name;
  const areOwn = hasNode(effects, (node) => isMember(node.owner) || (node.kind === 'top' && isMember(node.of)));
  return effects.flatMap((effect): Effects => {
    if (effect.kind === 'move' && areOwn && isMember(effect.under)) {
      const what =
        typeof effect.what === 'object' && effect.what.kind === 'among'
          ? widenedRef(effect.what, { of, name })
          : effect.what;
      return [{ ...effect, what, under: 'owner' }];
    }
    if (effect.kind === 'sacrifice' && isMember(effect.by) && isOnChosen(effect, effects))
      return [{ ...effect, what: widenedRef(effect.what, { of, name }), by: of }];
    if (effect.kind !== 'may' || effect.no || !isMember(effect.player)) return [effect];
    const yes = choicesFirst(withoutIdle(effect.yes), { of, name });
    const [choices, last] = [yes.slice(0, -1), yes.at(-1)];
    const canWait =
      last && choices.every(({ kind }) => kind === 'choose') && isOnChosen(last, choices) && !usesName(last, name);
    return canWait ? [{ ...effect, yes: choices }, last] : [effect];
  });
}

function spread(effects: Effects, group: Group, after: Effects, context: Context): Effects {
  const rounds = roundsIn(choicesFirst(effects, group), group.name);
  return rounds.flatMap((round, index) => {
    if (!usesName(round, group.name)) return round;
    const later = [...rounds.slice(index + 1).flat(), ...after];
    const needed = withoutIdle(round, later);
    const [only, another] = needed;
    if (!only) return [];
    return (
      (!another && !group.youFirst && (forAllAtOnce(only, group) ?? within(only, group, later, context))) ||
      loop(needed, group, later)
    );
  });
}

/** What the text says of "each" is done for all at once where that is the same, and else for one after the other. */
export function forEachMember(effects: Effects, members: readonly Mention[], context: Context): Effects {
  let result = effects;
  for (const { ref, memberOf: of, sort, youFirst } of members.toReversed()) {
    const name = nameOf(ref);
    if (!of || !name || !usesName(result, name)) continue;
    const isApart = (effect: Effect) => usesName(effect, name) && !contains(effect, of);
    if (sort !== 'player' && result.some(isApart)) context.refuse('each of them, once more');
    result = spread(result, { of, name, youFirst }, [], context);
  }
  return result;
}
