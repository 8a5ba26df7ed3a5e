import {
  type Amount,
  all,
  another,
  anyTarget,
  described,
  exists,
  type Filter,
  type Ref,
  type TargetSpec,
  union,
} from '@uhrwerk/engine/cards';
import {
  type Context,
  hasNode,
  type Mention,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
} from '../language/index.ts';
import { type Joint, type JointNoun, jointNoun } from './joint.ts';
import { mayBeAlike } from './kinship.ts';
import { allOfThese, not } from './logic.ts';
import { noun, placed } from './noun.ts';
import { number } from './numbers.ts';
import { otherThan } from './pronouns.ts';

export interface HowMany {
  readonly min?: Amount;
  readonly max?: Amount | 'any';
}

/** "Two", "up to one", "any number of", "one or two". */
export const howMany: Phrase<HowMany> = rule<HowMany>(() => [
  map(number, (count) => ({ min: count, max: count })),
  phrase`up to ${number}`.to((max) => ({ min: 0, max })),
  phrase`any number of`.as({ min: 0, max: 'any' }),
  phrase`one or more`.as({ min: 1, max: 'any' }),
  phrase`one or two`.as({ min: 1, max: 2 }),
  phrase`one, two, or three`.as({ min: 1, max: 3 }),
]);

interface Candidates extends Omit<Mention, 'ref'> {
  readonly among: Ref;
  readonly joint?: Joint;
}

const playerKind = oneOf<Ref>({ 'player[s]': 'players', 'opponent[s]': 'opponents' });

function ofNoun(described: JointNoun, context: Context): Candidates {
  return { among: all(placed(described, context)), nouns: described.nouns, joint: described.joint };
}

const objectCandidates: Phrase<Candidates> = rule(() => [map(jointNoun, ofNoun)]);
const playerCandidates: Phrase<Candidates> = rule(() => [map(playerKind, (among) => ({ among, sort: 'player' }))]);

const mixedCandidates: Phrase<Candidates> = rule<Candidates>(() => [
  phrase`${playerKind} (or|and/or) ${noun}`.to((who, { filter }) => ({
    among: union(who, all(filter)),
    sort: 'either',
  })),
  phrase`${noun} [,] (or|and/or) ${playerKind}`.to(({ filter }, who) => ({
    among: union(who, all(filter)),
    sort: 'either',
  })),
]);

const ANY: Candidates = { among: anyTarget, sort: 'either' };

/** "Another" rules out the earlier targets, or if there are none the object itself. */
function choose(
  count: HowMany | undefined,
  isOther: unknown,
  { among, joint, ...about }: Candidates,
  context: Context,
): Ref {
  let spec: TargetSpec = { among, ...(count?.min !== 1 || count.max !== 1 ? count : {}) };
  if (isOther && hasRival(about, context)) spec = { ...spec, distinct: true };
  else if (isOther) spec = { ...spec, among: withoutSelf(among, about.nouns ?? ['permanent'], context) };
  const { controller, owner } = typeof among === 'object' && among.kind === 'all' ? among.filter : ({} as Filter);
  const self: Ref = { kind: 'target', index: context.targets.length };
  if ((controller ?? owner ?? 'you') !== 'you')
    context.mention({ kind: controller ? 'controller' : 'owner', of: self }, { sort: 'player', isFaint: true });
  return context.target(constrained(spec, self, joint, context), { ...about, plural: (count?.max ?? 1) !== 1 });
}

/** An earlier target could be the same as this one. */
function hasRival({ sort, nouns = ['permanent'] }: Omit<Mention, 'ref'>, context: Context): boolean {
  return context.targets.some((_, index) => {
    const earlier = context.recall(
      ({ ref }) => typeof ref === 'object' && ref.kind === 'target' && ref.index === index,
    );
    if (!earlier || sort === 'either' || earlier.sort === 'either') return true;
    return sort === earlier.sort && (sort === 'player' || mayBeAlike(earlier.nouns ?? ['permanent'], nouns));
  });
}

const isRelative = (tree: unknown): boolean => hasNode(tree, ({ kind }) => kind === 'target');

/** What a description says of other targets can only be checked once they are chosen. */
function constrained(spec: TargetSpec, self: Ref, joint: Joint | undefined, context: Context): TargetSpec {
  const conditions = joint ? [joint(self)] : [];
  let { among } = spec;
  if (isRelative(among)) {
    if (typeof among === 'string' || among.kind !== 'all') return context.refuse('a target that depends on another');
    const { filter } = among;
    among = all(Object.fromEntries(Object.entries(filter).filter(([, value]) => !isRelative(value))));
    conditions.push(not(exists({ kind: 'among', of: self, filter: { not: filter } })));
  }
  if (isRelative([spec.min, spec.max])) context.refuse('a target that depends on another');
  return conditions.length > 0 ? { ...spec, among, together: allOfThese(conditions) } : spec;
}

const isPlayers = (ref: Ref): boolean => ref === 'players' || ref === 'opponents';

function withoutSelf(among: Ref, nouns: readonly string[], context: Context): Ref {
  const other = otherThan(context, nouns);
  if (isPlayers(among)) return context.refuse('another player than whom');
  if (other === 'self' && typeof among === 'object' && among.kind === 'all')
    return all(another, described(among.filter));
  return { kind: 'except', of: among, but: other };
}

const other = optional(phrase`(another|other|a second|a third)`.as(true));

const targetsAmong = (candidates: Phrase<Candidates>): Phrase<Ref> =>
  phrase`${optional(howMany)} ${other} target ${candidates}`.to(choose);

export const targetObjects: Phrase<Ref> = rule(() => [targetsAmong(objectCandidates)]);
export const targetPlayers: Phrase<Ref> = rule(() => [targetsAmong(playerCandidates)]);

/** Targets that may be players or permanents. */
export const mixedTargets: Phrase<Ref> = rule(() => [
  targetsAmong(mixedCandidates),
  phrase`any ${other} target`.to((isOther, context) => choose(undefined, isOther, ANY, context)),
  phrase`(another|a third) target`.to((context) => choose(undefined, true, ANY, context)),
  phrase`${howMany} ${other} target[s]`.to((count, isOther, context) => choose(count, isOther, ANY, context)),
]);
