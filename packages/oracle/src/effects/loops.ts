import { all, bound, type Effect, type Effects, type Ref } from '@uhrwerk/engine/cards';
import {
  type Context,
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
import { counted, ofDifferentPlayers, playersWho, tally } from '../nouns/index.ts';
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
  map(counted, (of) => ({ of })),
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
  if (!hasNode(needed, ({ of }) => isTarget(of))) return needed;
  // It speaks of "its controller" or "its power".
  const as = context.bind();
  return [
    {
      kind: 'each',
      of: { kind: 'target', index },
      as,
      effects: rewritten(needed, (node) => (isTarget(node) ? bound(as) : undefined)),
      gathers: namesGivenIn(needed),
    },
  ];
}

/** "For each land, destroy it". Where nothing speaks of the member, it is only so many times. */
function forEachOf({ of, ...about }: Domain, meaning: Meaning<Effects>, context: Context): Effects {
  const { mentions } = context;
  const as = context.bind(about);
  const firstTarget = context.targets.length;
  const effects = withTargetEach(meaning(context), firstTarget, { of, name: as }, context);
  const made = context.mentions.slice(mentions.length + 1).filter(({ ref, done }) => done && dependsOn(ref, effects));
  const targets = context.mentions
    .slice(mentions.length + 1)
    .filter(({ ref, sort }) => sort !== 'player' && typeof ref === 'object' && ref.kind === 'target');
  if (context.targets.length > firstTarget && !usesName(effects, as) && about.sort) {
    context.mentions = [...mentions, ...[...targets, ...made].map((each) => ({ ...each, plural: true }))];
    return effects;
  }
  context.mentions = [...mentions, ...made.map((each) => ({ ...each, plural: true }))];
  return [
    { kind: 'each', of, as, effects, gathers: made.length > 0 ? namesUsedIn(made.map(({ ref }) => ref)) : undefined },
  ];
}

const timesOver = (times: Effect & { kind: 'repeat' }): Effects => {
  const [only, another] = times.effects;
  return only?.kind === 'create' && !another
    ? [{ ...only, count: { kind: 'product', of: [only.count ?? 1, times.times] } }]
    : [times];
};

export const loop: Phrase<Effects> = rule<Effects>(() => [
  phrase`for each ${domain} , ${later(sentence)}`.to(forEachOf),
  phrase`for each ${tally} , ${sentence}`.to((times, effects) => timesOver({ kind: 'repeat', times, effects })),
]);
