import type { Amount, Condition, Effect, Effects, Script } from '@uhrwerk/engine/cards';
import { type Ref, union } from '@uhrwerk/engine/cards';
import { type Context, dependsOn, hasNode, isSame, rewritten } from '../language/index.ts';
import { not } from '../nouns/index.ts';
import { isBookkeeping, type Sentences, withoutIdle } from './sequels.ts';

const kindOf = (effect: Effect): string =>
  effect.kind === 'pay' && !effect.yes ? kindsIn(effect.no ?? []).join() : effect.kind;
const kindsIn = (effects: Effects): string[] => effects.filter((each) => !isBookkeeping(each)).map(kindOf);

const unnamed = (effects: Effects) => effects.map((each) => ({ ...each, as: undefined }));

/** The instructions that those of these kinds stand in for: the like ones, or else the whole of the last sentence. */
function replacedBy(
  said: Sentences,
  kinds: readonly string[],
  context: Context,
): { at: number; from: number; to: number } {
  const isLike = (effect: Effect) => kinds.includes(kindOf(effect));
  const at = said.findLastIndex((sentence) => sentence.some(isLike));
  if (kinds.length > 1 && said.filter((each) => hasNode(each, (node) => isLike(node as Effect))).length > 1)
    context.refuse('"instead" of which');
  const sentence = said[at < 0 ? said.length - 1 : at] ?? context.refuse('"instead" of nothing');
  const whole = { at: at < 0 ? said.length - 1 : at, from: 0, to: sentence.length };
  const own = kindsIn(sentence).filter((kind) => kind !== 'choose');
  if (at < 0)
    return own.filter((kind) => kind !== 'signal').length === 1 && !sentence.some((each) => 'yes' in each && each.yes)
      ? whole
      : context.refuse('"instead" of which');
  if (own.every((kind) => kinds.includes(kind))) return whole;
  const [from, last] = [sentence.findIndex(isLike), sentence.findLastIndex(isLike)];
  // "Draw a card, then discard a card" may be replaced as a whole.
  const isPlain = from === last && kinds.length === 1 && sentence[from + 1]?.kind !== 'discard';
  return isPlain ? { at, from, to: from + 1 } : context.refuse('"instead" of which');
}

/** Later sentences know the results of either branch by the same names. */
function underTheSameNames(effects: Effects, former: Effects, context: Context): Effects {
  const nameIn = (effect: Effect | undefined) =>
    effect && 'as' in effect && !isBookkeeping(effect) ? effect.as : undefined;
  const names = new Map(
    effects.flatMap((effect) => {
      const isLike = ({ kind }: Effect) => kind === effect.kind;
      const [name, earlier] = [nameIn(effect), nameIn(former.filter(isLike)[effects.filter(isLike).indexOf(effect)])];
      return name && earlier ? [[name, earlier] as const] : [];
    }),
  );
  const renamed = <Tree>(tree: Tree) =>
    rewritten(tree, (node) => (typeof node === 'string' ? names.get(node) : undefined));
  context.mentions = renamed(context.mentions);
  return renamed(effects);
}

/** What the former instructions would have picked is still there, and "that much" is what they would have dealt. */
function freedFrom(effects: Effects, former: Effects): Effects {
  const amounts = new Map(former.flatMap((each) => (each.kind === 'damage' ? [[each.as, each.amount] as const] : [])));
  return rewritten(effects, (value) => {
    const node = value as Amount | Ref | undefined;
    if (typeof node !== 'object') return undefined;
    if (node?.kind === 'noted') return amounts.get(node.name);
    if (node?.kind !== 'except' || typeof node.but !== 'object' || node.but.kind !== 'union') return undefined;
    return { ...node, but: union(...node.but.of.filter((each) => !dependsOn(each, former))) };
  });
}

/** "It has base power and toughness 1/1 instead" leaves it the types that it was to get with the other size. */
function withOtherChanges(effects: Effects, former: Effects): Effects {
  const modifierIn = ([only, another]: Effects) =>
    !another && only?.kind === 'apply' && only.effect.kind === 'modify' ? only.effect : undefined;
  const [now, before] = [modifierIn(effects), modifierIn(former)];
  const [change, another] = now?.changes ?? [];
  if (!before || change?.kind !== 'setSize' || another) return effects;
  const changes = before.changes.map((each) => (each.kind === 'setSize' ? change : each));
  return rewritten(effects, (node) => (node === now ? { ...now, changes } : undefined));
}

/** Who declines "you may do that instead" does what was said before. */
function orAsBefore(effects: Effects, former: Effects): Effects {
  const last = effects.at(-1);
  const isOffer = (last?.kind === 'may' || last?.kind === 'pay') && last.yes && !last.no;
  return isOffer && !kindsIn(former).includes(last.kind) ? effects.with(-1, { ...last, no: former }) : effects;
}

/** "If this, do that instead." It is no replacement effect, but a choice of instructions (608.2c). */
export function instead(said: Sentences, wanted: Condition, written: Effects, context: Context): Sentences {
  const last = said.at(-1)?.at(-1) as Effect & { yes?: Effects; no?: Effects };
  const kinds = kindsIn(written);
  const branch = last?.no?.length ? undefined : last?.yes;
  // "Exile it if it is small. Exile it instead if you are ahead" has two reasons for the one thing.
  if (last?.kind === 'if' && branch && isSame(unnamed(branch), unnamed(written)))
    return said.with(
      -1,
      (said.at(-1) as Effects).with(-1, { ...last, if: { kind: 'or', conditions: [last.if, wanted] } }),
    );
  if (branch && !kinds.includes(last.kind) && kindsIn(branch).some((kind) => kinds.includes(kind))) {
    const yes = instead([branch], wanted, written, context).flat();
    return said.with(-1, (said.at(-1) as Effects).with(-1, { ...last, yes } as Effect));
  }
  const { at, from, to } = replacedBy(said, kinds, context);
  const sentence = said[at] ?? [];
  const needed = (effect: Effect) => isBookkeeping(effect) && dependsOn([wanted, withoutIdle(written)], effect);
  const kept = sentence.slice(from, to).filter(needed);
  const no = sentence.slice(from, to).filter((effect) => !needed(effect));
  const effects = withOtherChanges(freedFrom(written, no), no);
  if (dependsOn([wanted, withoutIdle(effects)], [no, sentence.slice(to), said.slice(at + 1)]))
    context.refuse('"instead" of what it needs');
  const yes = orAsBefore(underTheSameNames(effects, no, context), no);
  return said.with(at, sentence.toSpliced(from, to - from, ...kept, { kind: 'if', if: wanted, yes, no }));
}

const isOfCosts = (wanted: Condition): boolean =>
  hasNode(wanted, (node) => node.kind === 'paid' || typeof node.paid === 'string') &&
  !hasNode(wanted, ({ kind }) => kind === 'target' || kind === 'all');

/** A target that only a part of the text has, is chosen only if its cost was paid (601.2c). */
export function targetsAsPaid(script: Required<Pick<Script, 'targets' | 'effects'>>): Script['targets'] & {} {
  return script.targets.map((spec, index) => {
    const uses = (tree: unknown) => hasNode(tree, (node) => node.kind === 'target' && node.index === index);
    const [only, another] = script.effects.filter(uses);
    if (only?.kind !== 'if' || another || !isOfCosts(only.if) || uses(only.yes) === uses(only.no)) return spec;
    const when = (count: Amount): Amount => ({
      kind: 'either',
      if: uses(only.yes) ? only.if : not(only.if),
      yes: count,
      no: 0,
    });
    return { ...spec, min: when(spec.min ?? 1), max: when(spec.max === 'any' ? 1000 : (spec.max ?? 1)) };
  });
}
