import {
  type Amount,
  bound,
  type Condition,
  type Effect,
  type Effects,
  exists,
  type Script,
} from '@uhrwerk/engine/cards';
import { type Context, containsLike, dependsOn, hasNode, type Meaning, rewritten } from '../language/index.ts';
import { not } from '../nouns/index.ts';

// How a sentence joins those before it. Each function gives the sentences with the new one.

export type Sentences = readonly Effects[];
type Branching = Effect & { readonly yes?: Effects; readonly no?: Effects };

export const isBookkeeping = ({ kind }: Effect): boolean => kind === 'remember' || kind === 'note';

/** Changes the last instruction that `edit` takes, which may be the last of a branch. */
function editLast(effects: Effects, edit: (effect: Effect) => Effects | undefined, inner = true): Effects | undefined {
  const at = effects.findLastIndex((effect) => !isBookkeeping(effect));
  const last = effects[at];
  if (!last) return undefined;
  const key = last.kind === 'each' ? 'effects' : 'yes';
  const branch = (last as unknown as Record<string, Effects | undefined>)[key];
  const descend = () => {
    const deeper = branch && editLast(branch, edit, inner);
    return deeper && [{ ...last, [key]: deeper } as Effect];
  };
  const edited = inner ? (descend() ?? edit(last)) : (edit(last) ?? descend());
  return edited && effects.toSpliced(at, 1, ...edited);
}

/** Tries the sentences from the last one back, but no more than `reach` of them. */
export function editSaid(
  said: Sentences,
  reach: number,
  edit: (effect: Effect) => Effects | undefined,
  inner = true,
): Sentences | undefined {
  for (let at = said.length - 1; at >= Math.max(0, said.length - reach); at--) {
    const edited = editLast(said[at] ?? [], edit, inner);
    if (edited) return said.with(at, edited);
  }
  return undefined;
}

const TELLING = new Set(
  'sacrifice edict discard discardThose move destroy counter tap untap removeCounters reveal mill draw cast create loseLife'.split(
    ' ',
  ),
);

const branchOf = (happened: boolean) => (happened ? 'yes' : 'no');

const extended = (effect: Branching, branch: 'yes' | 'no', more: Effects): Effect =>
  ({ ...effect, [branch]: [...(effect[branch] ?? []), ...more] }) as Effect;

/** The test whether an instruction that had to be followed could be (118.12). */
function wasCarriedOut(effect: Effect, name: string): Condition {
  const wanted =
    (effect.kind === 'discard' || effect.kind === 'edict') && effect.count !== 1 ? effect.count : undefined;
  return wanted === undefined
    ? exists(bound(name))
    : { kind: 'compare', amount: { kind: 'count', of: bound(name) }, atLeast: wanted };
}

/** "If you do" and "if you don't". */
export function ifDone(said: Sentences, happened: boolean, then: Effects, context: Context): Sentences {
  const isOffer = (effect: Effect) => effect.kind === 'may' || effect.kind === 'pay';
  const toOffer = (effect: Effect) =>
    isOffer(effect) ? [extended(effect as Branching, branchOf(happened), then)] : undefined;
  const toCommand = (effect: Effect): Effects | undefined => {
    if (!TELLING.has(effect.kind)) return undefined;
    const as = (effect as { as?: string }).as ?? context.bind();
    const test = wasCarriedOut(effect, as);
    return [{ ...effect, as } as Effect, { kind: 'if', if: happened ? test : not(test), yes: then }];
  };
  return (
    editSaid(said, 1, toOffer) ??
    (happened ? undefined : editSaid(said, 2, toOffer)) ??
    editSaid(said, 1, toCommand) ??
    context.refuse('"if you do" after nothing')
  );
}

/** It answers the outermost question of the sentence before. */
export function otherwise(said: Sentences, then: Effects, context: Context): Sentences {
  const edit = (effect: Effect) =>
    (effect.kind === 'if' || effect.kind === 'may' || effect.kind === 'pay') && !effect.no
      ? [extended(effect, 'no', then)]
      : undefined;
  return editSaid(said, 1, edit, false) ?? context.refuse('"otherwise" after nothing');
}

/** A sentence goes on with the last branch if its pronouns stand for something that only the branch has named. */
export function following(said: Sentences, meaning: Meaning<Effects>, context: Context): Sentences {
  const known = context.mentions.length;
  const effects = meaning(context);
  const recalled = context.mentions.slice(known).flatMap((each) => (each.recalled && !each.isPool ? [each.ref] : []));
  const edit = (effect: Effect): Effects | undefined => {
    if ((effect.kind !== 'if' && effect.kind !== 'may' && effect.kind !== 'pay') || !effect.yes || effect.no)
      return undefined;
    const outside = rewritten(said, (node) => (node === effect.yes ? [] : undefined));
    const isOfBranch = (ref: unknown) =>
      dependsOn(ref, effect.yes) || (containsLike(effect.yes, ref) && !containsLike(outside, ref));
    const isOpen =
      effect.kind === 'if' || effect.yes.filter((each) => !isBookkeeping(each)).length > 1 || effect.kind === 'pay';
    const belongs = recalled.some((ref) => (isOpen ? isOfBranch(ref) : dependsOn(ref, effect.yes)));
    return belongs && !hasNode(effects, ({ kind }) => kind === 'except')
      ? [extended(effect, 'yes', effects)]
      : undefined;
  };
  return (recalled.length > 0 ? editSaid(said, 1, edit) : undefined) ?? [...said, effects];
}

const kindOf = (effect: Effect): string =>
  effect.kind === 'pay' && !effect.yes ? kindsIn(effect.no ?? []).join() : effect.kind;
const kindsIn = (effects: Effects): string[] => effects.filter((each) => !isBookkeeping(each)).map(kindOf);

/** The instructions that those of these kinds stand in for: the like ones, or else the whole of the last sentence. */
function replacedBy(
  said: Sentences,
  kinds: readonly string[],
  context: Context,
): { at: number; from: number; to: number } {
  const isLike = (effect: Effect) => kinds.includes(kindOf(effect));
  const at = said.findLastIndex((sentence) => sentence.some(isLike));
  const sentence = said[at < 0 ? said.length - 1 : at] ?? context.refuse('"instead" of nothing');
  const whole = { at: at < 0 ? said.length - 1 : at, from: 0, to: sentence.length };
  const own = kindsIn(sentence).filter((kind) => kind !== 'choose');
  if (at < 0) return own.length === 1 ? whole : context.refuse('"instead" of which');
  if (own.every((kind) => kinds.includes(kind))) return whole;
  const [from, last] = [sentence.findIndex(isLike), sentence.findLastIndex(isLike)];
  const isPlain = from === last && kinds.length === 1 && kinds[0] !== 'choose';
  return isPlain ? { at, from, to: from + 1 } : context.refuse('"instead" of which');
}

/** Later sentences know the results of either branch by the same names. */
function underTheSameNames(effects: Effects, former: Effects, context: Context): Effects {
  const nameIn = (effect: Effect | undefined) =>
    effect && 'as' in effect && !isBookkeeping(effect) ? effect.as : undefined;
  const names = new Map(
    effects.flatMap((effect) => {
      const [name, earlier] = [nameIn(effect), nameIn(former.find(({ kind }) => kind === effect.kind))];
      return name && earlier ? [[name, earlier] as const] : [];
    }),
  );
  const renamed = <Tree>(tree: Tree) =>
    rewritten(tree, (node) => (typeof node === 'string' ? names.get(node) : undefined));
  context.mentions = renamed(context.mentions);
  return renamed(effects);
}

/** "If this, do that instead." It is no replacement effect, but a choice of instructions (608.2c). */
export function instead(said: Sentences, wanted: Condition, effects: Effects, context: Context): Sentences {
  const { at, from, to } = replacedBy(said, kindsIn(effects), context);
  const sentence = said[at] ?? [];
  const needed = (effect: Effect) => isBookkeeping(effect) && dependsOn([wanted, effects], effect);
  const kept = sentence.slice(from, to).filter(needed);
  const no = sentence.slice(from, to).filter((effect) => !needed(effect));
  if (dependsOn([wanted, effects], [no, sentence.slice(to), said.slice(at + 1)]))
    context.refuse('"instead" of what it needs');
  const yes = underTheSameNames(effects, no, context);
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
