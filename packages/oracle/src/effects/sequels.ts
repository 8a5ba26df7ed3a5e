import {
  bound,
  type Condition,
  type Effect,
  type Effects,
  exists,
  type Filter,
  is,
  numberOf,
  type Ref,
} from '@uhrwerk/engine/cards';
import {
  type Context,
  contains,
  containsLike,
  dependsOn,
  hasNode,
  isSame,
  type Meaning,
  type Mention,
  type Node,
  nodesIn,
  rewritten,
} from '../language/index.ts';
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
function editSaid(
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
  'choose transform sacrifice edict discard discardThose move destroy counter tap untap removeCounters reveal mill draw cast create loseLife'.split(
    ' ',
  ),
);

const CERTAIN = new Set(['roll', 'flip', 'scry', 'surveil', 'shuffle', 'addMana']);

const branchOf = (happened: boolean) => (happened ? 'yes' : 'no');

/** Where a branch is not taken, what it would have moved or shown is still known as it was before. */
const asBefore = (more: Effects, untaken: Effects = []): Effects =>
  nodesIn(
    untaken,
    ({ as, what, kind }) => typeof as === 'string' && what !== undefined && kind !== 'remember',
  ).reduceRight(
    (tree, { as, what }) => rewritten(tree, (node) => (isSame(node, bound(as as string)) ? what : undefined)),
    more,
  );

const extended = (effect: Branching, branch: 'yes' | 'no', more: Effects): Effect =>
  ({
    ...effect,
    [branch]: [...(effect[branch] ?? []), ...(branch === 'no' ? asBefore(more, effect.yes) : more)],
  }) as Effect;

/** The test whether an instruction that had to be followed could be (118.12). */
function wasCarriedOut(effect: Effect, name: string): Condition {
  const wanted =
    (effect.kind === 'discard' || effect.kind === 'edict') && effect.count !== 1 ? effect.count : undefined;
  return wanted === undefined
    ? exists(bound(name))
    : { kind: 'compare', amount: { kind: 'count', of: bound(name) }, atLeast: wanted };
}

/** What shows afterwards that such an instruction could be followed. */
function outcomeOf(effect: Effect): Condition | undefined {
  const now = (of: Ref, filter: Filter) => is({ kind: 'now', of }, { status: 'there' }, filter);
  if (effect.kind === 'addCounters' && effect.count === 1) return now(effect.to, { counter: effect.counter });
  if (effect.kind === 'attach') return now(effect.what, { attachedTo: effect.to });
  if (effect.kind !== 'apply' || effect.effect.kind !== 'modify') return undefined;
  const {
    affects,
    changes: [change],
  } = effect.effect;
  return change?.kind === 'control' ? now(affects, { controller: change.player }) : undefined;
}

/** "If you don't" after "if you do" is about the same instruction. */
function besideIfDone(said: Sentences, then: Effects): Sentences | undefined {
  const sentence = said.at(-1) ?? [];
  const [command, test] = sentence.slice(-2);
  const name = command && 'as' in command ? command.as : undefined;
  return command && name && test?.kind === 'if' && !test.no && isSame(test.if, wasCarriedOut(command, name))
    ? said.with(-1, sentence.with(-1, extended(test, 'no', then)))
    : undefined;
}

/** "If you do" and "if you don't". */
export function ifDone(said: Sentences, happened: boolean, then: Effects, context: Context): Sentences {
  const isOffer = (effect: Effect) => effect.kind === 'may' || effect.kind === 'pay';
  const toOffer = (effect: Effect) =>
    isOffer(effect) ? [extended(effect as Branching, branchOf(happened), then)] : undefined;
  // None is a number too (107.1c).
  const isOfAnyNumber = (effect: Effect) =>
    dependsOn(
      effect,
      said.at(-1)?.filter((each) => each.kind === 'choose' && each.orFewer && isSame(each.count, numberOf(each.among))),
    );
  const toCommand = (effect: Effect): Effects | undefined => {
    if (happened && (CERTAIN.has(effect.kind) || isOfAnyNumber(effect))) return [effect, ...then];
    const outcome = outcomeOf(effect);
    if (outcome) return [effect, { kind: 'if', if: happened ? outcome : not(outcome), yes: then }];
    if (!TELLING.has(effect.kind)) return undefined;
    const as = (effect as { as?: string }).as ?? context.bind();
    const test = wasCarriedOut(effect, as);
    return [{ ...effect, as } as Effect, { kind: 'if', if: happened ? test : not(test), yes: then }];
  };
  return (
    editSaid(said, 1, toOffer) ??
    (happened ? undefined : (editSaid(said, 2, toOffer) ?? besideIfDone(said, then))) ??
    editSaid(said, 1, toCommand) ??
    context.refuse('"if you do" after nothing')
  );
}

/** Words that are about the case that the last branch was not taken know nothing of what it has brought about. */
export function apartFromBranch<Value>(
  meaning: Meaning<Value>,
  context: Context,
  concerns = (_: Mention) => true,
): Value {
  const branches = nodesIn(
    context.latest.length > 0 ? context.latest : context.said?.at(-1),
    (node) => 'yes' in node && Array.isArray(node.yes),
  ).map(({ yes }) => yes);
  const isOfBranch = (each: Mention) => concerns(each) && dependsOn(each.ref, branches) && each.done !== 'chosen';
  context.mentions = context.mentions.map((each) => (isOfBranch(each) ? { ...each, silent: true } : each));
  return meaning(context);
}

/** It answers the outermost question of the sentence before. */
export function otherwise(said: Sentences, then: Effects, context: Context): Sentences {
  const asked = context.latest.at(-1);
  const [one, other] = said.slice(-2).map((each) => each.at(-1));
  if (one?.kind === 'if' && !one.no && other?.kind === 'if') context.refuse('"otherwise" after two questions');
  const edit = (effect: Effect) =>
    isBranching(effect) && !effect.no?.length && (!asked || !isBranching(asked) || isSame(effect, asked))
      ? [extended(effect, 'no', then)]
      : undefined;
  return editSaid(said, 1, edit, false) ?? context.refuse('"otherwise" after nothing');
}

const withoutExceptions = (effects: Effects): Effects =>
  rewritten(effects, (node) =>
    (node as Node | undefined)?.kind === 'except' ? withoutExceptions((node as Node).of as Effects) : undefined,
  );

/** "Put that card into your hand and the rest on the bottom": the rest go there even if the `offer` is declined. */
export function apartFromTheRest(effects: Effects, offer: Effects): [Effects, Effects] {
  const last = effects.slice(-1);
  const isOfTheRest =
    effects.length > 1 &&
    last.some((each) => each.kind === 'move' && (each.what as Node).kind === 'except') &&
    !dependsOn(withoutExceptions(last), offer);
  return isOfTheRest ? [effects.slice(0, -1), last] : [effects, []];
}

/** A sentence goes on with the last branch if it speaks of something that only the branch has named. */
export function following(meaning: Meaning<Effects>, context: Context): Sentences {
  const known = context.mentions.length;
  const effects = meaning(context);
  const said = context.said ?? [];
  context.latest = effects;
  const recalled = context.mentions
    .slice(known)
    .flatMap((each) => (each.recalled && each.sort !== 'player' ? [each.ref] : []));
  // "Those cards" after "for each" are those of all its rounds.
  const last = said.at(-1)?.at(-1);
  const isOfAllRounds = (each: Mention) => each.recalled && each.plural && dependsOn(each.ref, last);
  if (last?.kind === 'each' && context.mentions.slice(known).some(isOfAllRounds)) return [...said, effects];
  const isQuestion = effects.find((each) => !isBookkeeping(each))?.kind === 'if';
  const edit = (effect: Effect): Effects | undefined => {
    if (
      effect.kind === 'delay' &&
      recalled.length > 0 &&
      hasNode(effect, ({ to, kind }) => kind === 'move' && to === 'battlefield')
    )
      context.refuse('a sentence about what has not returned yet');
    if (!isBranching(effect) || !effect.yes || effect.no) return undefined;
    // What follows "each player may" without speaking of them waits until all have had their turn.
    const member = effect.kind === 'if' ? undefined : context.members.find(({ ref }) => contains(effect.player, ref));
    if (member && !contains(withoutIdle(effects), member.ref)) return undefined;
    const { yes } = effect;
    const isOwn = (ref: Ref) =>
      containsLike(yes, ref) &&
      !containsLike(
        rewritten(said, (node) => (node === yes ? [] : undefined)),
        ref,
      );
    const isNewParagraph = said === context.spellText;
    const isOpen =
      !isNewParagraph &&
      (effect.kind !== 'may' || yes.filter((each) => !isBookkeeping(each) && each.kind !== 'choose').length > 1);
    const belongs = isQuestion
      ? recalled.some((ref) => dependsOn(ref, yes)) ||
        dependsOn(
          nodesIn(effects, ({ kind }) => kind === 'noted'),
          yes,
        )
      : dependsOn(withoutExceptions(withoutIdle(effects)), yes) || (isOpen && recalled.some(isOwn));
    if (!belongs) return undefined;
    const [taken, rest] = effect.kind === 'may' ? apartFromTheRest(effects, yes) : [effects, []];
    return [extended(effect, 'yes', taken), ...rest];
  };
  return editSaid(said, 1, edit) ?? [...said, effects];
}

export function withoutIdle(effects: Effects, later: Effects = []): Effects {
  const kept: Effect[] = [];
  for (const effect of effects.toReversed())
    if (!isBookkeeping(effect) || dependsOn([kept, later], effect)) kept.unshift(effect);
  return kept;
}

const isBranching = (effect: Effect): effect is Effect & { kind: 'if' | 'may' | 'pay' } =>
  effect.kind === 'if' || effect.kind === 'may' || effect.kind === 'pay';

/** "If you search your library this way": in the branch that has the search, whatever it has found. */
export function afterSearch(said: Sentences, sequel: Effects): Sentences {
  const isOptional = hasNode(said, ({ library }) => library === 'optional');
  const then: Effects = isOptional ? [{ kind: 'if', if: exists(bound('searcher')), yes: sequel }] : sequel;
  const searches = (effects: Effects | undefined) => hasNode(effects, ({ purpose }) => purpose === 'search');
  const edit = (effect: Effect) =>
    isBranching(effect) && searches(effect.yes) ? [extended(effect, 'yes', then)] : undefined;
  return editSaid(said, 3, edit) ?? [...said, then];
}
