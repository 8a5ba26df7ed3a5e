import { type Amount, bound, type Effect, type Effects, type Ref, type Script } from '@uhrwerk/engine/cards';
import {
  type Context,
  contains,
  dependsOn,
  hasNode,
  later,
  type Meaning,
  type Mention,
  map,
  nodesIn,
  type Phrase,
  substituted,
  usesName,
} from '../language/index.ts';
import { noted } from '../nouns/index.ts';

/** Words whose meaning depends on when they are looked up. */
const isVolatile = (ref: Ref): boolean =>
  hasNode(ref, ({ kind }) => kind === 'all' || kind === 'top' || kind === 'except');

/** Fixes who is meant, for the pronouns to come. What none of them needs is dropped in the end. */
function pinned(mentions: readonly Mention[], mustPin: (mention: Mention) => boolean, context: Context) {
  const effects: Effect[] = [];
  const fixed = mentions.map((mention) => {
    if (!mustPin(mention)) return mention;
    const as = context.bind();
    effects.push({ kind: 'remember', what: mention.ref, as });
    return { ...mention, ref: bound(as) };
  });
  return { effects, mentions: fixed };
}

/** For a lasting effect on those that there are now, and none that come later. */
export function forThosePresent(what: Ref, action: (what: Ref) => Effects, context: Context): Effects {
  if (!isVolatile(what)) return action(what);
  const as = context.bind();
  return [{ kind: 'remember', what, as }, ...action(bound(as))];
}

/** One instruction, after the choices that its words call for. */
export function step(meaning: Meaning<Effects>, context: Context): Effects {
  return context.having({ prelude: [] }, () => {
    const known = context.mentions.length;
    const effects = meaning(context);
    const named = context.mentions.slice(known);
    const isOfAction = ({ ref }: Mention) => isVolatile(ref) && contains(effects, ref);
    const pins = pinned(named, (each) => each.sort !== 'player' && isOfAction(each), context);
    context.mentions = [...context.mentions.slice(0, known), ...pins.mentions];
    return [...context.prelude, ...pins.effects, ...effects];
  });
}

export const asStep = (inner: Phrase<Effects>): Phrase<Effects> => map(later(inner), step);

const isLasting = (ref: Ref): boolean =>
  typeof ref === 'string' ? ref === 'self' || ref === 'you' : ref.kind === 'bound';

/** A delayed or reflexive ability has targets and an event of its own, so it knows its maker's by name. */
export function handedOver(context: Context): Effects {
  const pins = pinned(context.mentions, ({ ref }) => !isLasting(ref), context);
  context.mentions = pins.mentions;
  if (context.thatMuch === undefined) return pins.effects;
  const as = context.bind();
  const note: Effect = { kind: 'note', amount: context.thatMuch, as };
  context.thatMuch = noted(as);
  return [...pins.effects, note];
}

/** The text of such an ability. */
export const nested = (meaning: Meaning<Effects>, context: Context): Script =>
  context.having({ duration: undefined, actor: 'you', isInfinitive: false }, () => context.script(meaning));

/** ", where X is". It is worked out once, as the first instruction needs it (608.2h). */
export function withX(said: Meaning<Effects>, definition: Meaning<Amount>, context: Context): Effects {
  const name = context.bind();
  context.x = noted(name);
  const effects = said(context);
  // What the instructions that need X bring about is not there yet.
  const pending = nodesIn(
    effects,
    (node) => typeof node.as === 'string' && !('yes' in node || 'effects' in node) && usesName(node, name),
  );
  const mentions = context.mentions.filter(({ ref, done }) => !done || !dependsOn(ref, pending));
  const amount = context.having({ x: undefined, mentions }, definition);
  context.targets = substituted(context.targets, name, amount);
  const uses = effects.filter((effect) => usesName(effect, name) && effect.kind !== 'remember');
  const [first, second] = uses;
  const isOfMember = context.mentions.some(({ ref, memberOf }) => memberOf && contains(amount, ref));
  if (isOfMember || !first) {
    context.x = amount;
    return substituted(effects, name, amount);
  }
  const isLookedUpLater = first.kind === 'delay' || (first.kind === 'apply' && first.effect.kind !== 'modify');
  const at = effects.findIndex((effect) => usesName(effect, name));
  const rest = second || isLookedUpLater ? effects : substituted(effects, name, amount);
  return rest.toSpliced(at, 0, { kind: 'note', amount, as: name });
}
