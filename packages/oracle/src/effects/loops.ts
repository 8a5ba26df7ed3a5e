import {
  type Amount,
  all,
  bound,
  type Effect,
  type Effects,
  type Filter,
  numberOf,
  type Ref,
} from '@uhrwerk/engine/cards';
import {
  type Context,
  contains,
  dependsOn,
  hasNode,
  isSame,
  later,
  type Meaning,
  map,
  namesGivenIn,
  namesUsedIn,
  oneOf,
  type Phrase,
  phrase,
  rewritten,
  rule,
  usesName,
} from '../language/index.ts';
import { counted, noun, ofDifferentPlayers, placed, playersWho, tally, times } from '../nouns/index.ts';
import { enteringTogether } from './at-once.ts';
import { nameOf } from './groups.ts';
import { thoseWho } from './offers.ts';
import { sentence } from './sentences.ts';
import { withoutIdle } from './sequels.ts';

interface Domain {
  readonly of: Ref;
  readonly sort?: 'player';
  readonly nouns?: readonly string[];
}

const domain: Phrase<Domain> = rule<Domain>(() => [
  oneOf({ opponent: { of: 'opponents', sort: 'player' }, player: { of: 'players', sort: 'player' } }),
  map(playersWho, (of) => ({ of, sort: 'player' })),
  map(thoseWho, (of) => ({ of, sort: 'player' })),
  // After "for each Spirit", "that creature" is rather one that was called so.
  map(counted, (of) => {
    const { subtype } = typeof of === 'object' && 'filter' in of && !of.filter.type ? of.filter : ({} as Filter);
    return { of, nouns: typeof subtype === 'string' ? [subtype] : undefined };
  }),
  phrase`of (them|those cards|those creatures|those permanents|those tokens)`.to((context) => ({
    of:
      context.recall(({ plural, sort, silent }) => plural === true && sort !== 'player' && !silent)?.ref ??
      context.refuse('each of what'),
  })),
]);

/** "For each opponent, destroy up to one target creature that player controls": one choice, at most one of each. */
function withTargetEach(
  effects: Effects,
  index: number,
  { of, name }: { of: Ref; name: string },
  context: Context,
): Effects {
  const [spec, another] = context.targets.slice(index);
  if (!spec) return effects;
  const filter = typeof spec.among === 'object' && spec.among.kind === 'all' ? spec.among.filter : {};
  const key = (['controller', 'owner'] as const).find((each) => usesName(filter[each], name));
  if (!key || another || spec.min !== 0 || spec.max !== 1 || spec.together || usesName(withoutIdle(effects), name))
    context.refuse('a target for each');
  const together = ofDifferentPlayers(key)({ kind: 'target', index });
  context.targets = context.targets.with(index, { among: all({ ...filter, [key]: of }), min: 0, max: 'any', together });
  const isTarget = (node: unknown) => isSame(node, { kind: 'target', index });
  const needed = withoutIdle(effects);
  if (!hasNode(needed, ({ of, among }) => isTarget(of) || isTarget(among))) return needed;
  // It speaks of "its controller" or "its power", or casts it.
  const as = context.bind();
  return choicesFirst(
    {
      kind: 'each',
      of: { kind: 'target', index },
      as,
      effects: rewritten(needed, (node) => (isTarget(node) ? bound(as) : undefined)),
      gathers: namesGivenIn(needed),
    },
    context,
  );
}

/** The one instruction that does this so many times over, if there is such. */
function scaled(effects: Effects, factor: Amount): Effects | undefined {
  const [only, another] = withoutIdle(effects);
  if (another) return undefined;
  if (only?.kind === 'create') return [{ ...only, count: times(only.count ?? 1, factor) }];
  if (only?.kind === 'addCounters' && only.count !== 'divided') return [{ ...only, count: times(only.count, factor) }];
  return only?.kind === 'gainLife' || only?.kind === 'loseLife'
    ? [{ ...only, amount: times(only.amount, factor) }]
    : undefined;
}

/** The one instruction that does this for all of them at the same moment, if there is such. */
function together(effects: Effects, of: Ref, name: string): Effects | undefined {
  if (!usesName(withoutIdle(effects), name)) return scaled(effects, numberOf(of));
  const [only, ...rest] = withoutIdle(effects);
  const isMember = (ref: Ref) => nameOf(ref) === name;
  const joined =
    only?.kind === 'create' && 'copyOf' in only.token && isMember(only.token.copyOf)
      ? { ...only, token: { ...only.token, copyOf: of } }
      : (only?.kind === 'destroy' || only?.kind === 'move') && isMember(only.what)
        ? { ...only, what: of }
        : undefined;
  return joined && rest.every(({ kind }) => kind === 'joinAttack') && !usesName([joined, rest], name)
    ? [joined, ...rest]
    : undefined;
}

/** 101.4: the choices are made for one after the other, and then all that they have settled happens at once. */
function choicesFirst(loop: Effect & { kind: 'each' }, context: Context): Effects {
  if (!hasNode(loop.effects, ({ kind }) => kind === 'pay' || kind === 'may' || kind === 'option'))
    return [enteringTogether(loop)];
  const afterwards: (Effect & { what: Ref })[] = [];
  const effects = rewritten(loop.effects, (node) => {
    const effect = node as Effect | undefined;
    if (effect?.kind === 'delay' || effect?.kind === 'reflex') return effect;
    if (effect?.kind !== 'sacrifice' && effect?.kind !== 'destroy' && effect?.kind !== 'move') return undefined;
    const { what, ...deed } = effect.kind === 'sacrifice' ? { ...effect, by: undefined } : effect;
    if (nameOf(what) !== loop.as || usesName(deed, loop.as) || dependsOn(loop.effects, deed)) return effect;
    const as = context.bind();
    afterwards.push({ ...deed, what: bound(as) });
    return { kind: 'remember', what, as };
  });
  if (afterwards.length === 0) return [enteringTogether(loop)];
  const gathers = [...(loop.gathers ?? []), ...namesUsedIn(afterwards.map(({ what }) => what))];
  return [{ ...loop, effects, gathers }, ...afterwards];
}

/** A round for each target can't speak of them all. */
function checkTargets(domain: Ref | Amount, effects: Effects, context: Context): void {
  const group = typeof domain === 'object' && domain.kind === 'count' ? domain.of : domain;
  if (typeof group === 'object' && group.kind === 'target' && contains(withoutIdle(effects), group))
    context.refuse('one of the targets or all');
}

/** "For each land, destroy it unless its controller pays 1 life." */
function forEachOf({ of, ...about }: Domain, meaning: Meaning<Effects>, context: Context): Effects {
  const { mentions, targets } = context;
  const as = context.bind(about);
  const effects = withTargetEach(meaning(context), targets.length, { of, name: as }, context);
  checkTargets(of, effects, context);
  if (typeof of === 'object' && of.kind === 'involved' && usesName(withoutIdle(effects), as))
    context.refuse('objects that may have gone');
  const inner = context.mentions.slice(mentions.length);
  const made = inner.filter(({ ref, done }) => done && dependsOn(ref, effects));
  const aimed = inner.filter(({ ref, sort }) => sort !== 'player' && typeof ref === 'object' && ref.kind === 'target');
  const hasTargets = context.targets !== targets;
  // "If they do" may still speak of one round, and "those" speaks of all.
  context.mentions = [
    ...context.mentions,
    ...[...(hasTargets ? aimed : []), ...made].map((each) => ({ ...each, plural: true })),
  ];
  if (hasTargets) return effects;
  const gathers = made.length > 0 ? namesUsedIn(made.map(({ ref }) => ref)) : undefined;
  const joined = together(effects, of, as);
  // Copies that came one by one would miss each other's entering.
  if (!joined && hasNode(effects, ({ copyOf }) => nameOf(copyOf as Ref) === as)) context.refuse('copies one by one');
  return joined ?? choicesFirst({ kind: 'each', of, as, effects, gathers }, context);
}

export const loop: Phrase<Effects> = rule<Effects>(() => [
  phrase`for each ${domain} , ${later(sentence)}`.to(forEachOf),
  phrase`for each ${tally} , ${sentence}`.to((times, effects, context) => {
    checkTargets(times, effects, context);
    return scaled(effects, times) ?? [{ kind: 'repeat', times, effects }];
  }),
  // Of those "that entered this turn", only the ones that are still there.
  phrase`for each ${noun} , ${later(sentence)}`.to((each, meaning, context) =>
    forEachOf({ of: all(placed(each, context)) }, meaning, context),
  ),
]);
