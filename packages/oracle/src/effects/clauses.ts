import { bound, type Condition, type Effect, type Effects, exists, type Ref, union } from '@uhrwerk/engine/cards';
import { payment } from '../costs/index.ts';
import { castingClause, castingVerb } from '../costs/permissions.ts';
import {
  type Context,
  contains,
  dependsOn,
  hasNode,
  later,
  type Meaning,
  map,
  nodesIn,
  oneOf,
  type Phrase,
  phrase,
  rule,
  several,
  withFirstWord,
  withWords,
} from '../language/index.ts';
import {
  choose,
  condition,
  doneThisWay,
  forEach,
  mana,
  mentionMember,
  not,
  objects,
  players,
  whereX,
} from '../nouns/index.ts';
import { entryClause } from '../statics/entering.ts';
import { atNextMoment, delayed } from './delays.ts';
import { lastingClause, lastingVerb } from './lasting.ts';
import { offer, thoseWho } from './offers.ts';
import { apartFromTheRest, isBookkeeping } from './sequels.ts';
import { asStep, step, withX } from './steps.ts';
import { objectVerb, verb } from './verbs/index.ts';
import { gameClause } from './verbs/players.ts';

const isThirdPerson = (word: string): boolean => /[^s]s$|^may$/.test(word);

const isSeveral = (ref: Ref, context: Context): boolean =>
  typeof ref === 'string'
    ? ref === 'players' || ref === 'opponents'
    : ref.kind === 'union' ||
      ref.kind === 'those' ||
      ref.kind === 'except' ||
      (ref.kind === 'target' && context.targets[ref.index]?.max !== undefined);

/** Several players act one by one, as far as the words go. */
function asActor(ref: Ref, context: Context): Ref {
  const latest = context.mentions.at(-1);
  if (latest?.memberOf === ref) return latest.ref;
  return isSeveral(ref, context) ? mentionMember(context, ref, { sort: 'player' }) : ref;
}

const actor: Phrase<Ref> = rule<Ref>(() => [
  map(players, asActor),
  phrase`${players} each`.to(asActor),
  phrase`${players} and ${players} each`.to((first, second, context) => asActor(union(first, second), context)),
  phrase`an opponent`.to((context) =>
    context.having({ actor: 'you' }, () => choose({ among: 'opponents', sort: 'player' }, context)),
  ),
  phrase`${oneOf({ 'any player': 'players', 'any opponent': 'opponents' })}`.to((of, context) =>
    mentionMember(context, of, { sort: 'player', isAnybody: true }),
  ),
  phrase`each ${thoseWho}`.to((of, context) => mentionMember(context, of, { sort: 'player' })),
]);

/** Set where "they" or "players" act, whose verbs look like imperatives. */
const speaksOfSeveral = (word: string): boolean => word === 'they' || word === 'players' || word === 'those';

/** One verb with all that belongs to it. Without a subject it goes on with the last one, or else is an imperative. */
const item: Phrase<Effects> = rule<Effects>(() => [
  map(withFirstWord(action), ({ meaning, word }, context) => {
    if (!context.isInfinitive && !isThirdPerson(word)) context.actor = 'you';
    else if (!context.isInfinitive && context.actor === 'you' && word !== 'may')
      context.refuse('a verb without a subject');
    return meaning(context);
  }),
  asStep(
    phrase`${withFirstWord(actor)} [also|then] ${withFirstWord(action)}`.to((subject, { meaning, word }, context) => {
      context.actor = subject.meaning(context);
      context.subject = undefined;
      context.isInfinitive = context.actor !== 'you' && (speaksOfSeveral(subject.word) || !isThirdPerson(word));
      return meaning(context);
    }),
  ),
  asStep(
    phrase`${later(objects)} [also|each|both] ${later(objectVerb)}`.to((subject, predicate, context) => {
      context.subject = context.having({ wantsPermanent: true }, subject);
      return predicate(context);
    }),
  ),
  asStep(objectVerb),
  asStep(castingClause),
  asStep(lastingClause),
  gameClause,
  entryClause,
  // "A creature dealt damage this way can't block" speaks of each that there is.
  asStep(
    phrase`(a|an) ${doneThisWay} ${later(lastingVerb)}`.to((subject, predicate, context) =>
      context.having({ subject }, predicate),
    ),
  ),
]);

const optionally = (yes: Effects, { actor }: Context): Effect => ({
  kind: 'may',
  player: actor === 'you' ? undefined : actor,
  yes,
});

const action: Phrase<Effects> = rule<Effects>(() => [
  asStep(verb),
  asStep(castingVerb),
  phrase`may [choose to|then] ${later(clause)}`.to((meaning, context) => {
    const { actor } = context;
    const said = context.having({ isInfinitive: true, actor }, meaning);
    // The choice is made when the time comes.
    if (said.find((each) => !isBookkeeping(each))?.kind === 'delay') context.refuse('a choice for later');
    const [yes, rest] = apartFromTheRest(said, said);
    return [optionally(yes, context), ...rest];
  }),
  asStep(map(offer, (effect) => [effect])),
  asStep(
    phrase`${offer} and ${later(items)}`.to((effect, rest, context) => [
      { ...effect, yes: context.having({ isInfinitive: true }, rest) },
    ]),
  ),
  phrase`(have|has) ${later(item)}`.to((meaning, context) =>
    context.isInfinitive
      ? context.having({ actor: context.actor, isInfinitive: true }, meaning)
      : context.refuse('who has'),
  ),
  phrase`${withWords(asStep(verb))} or ${withWords(asStep(verb))}`.to((first, second, context) => [
    {
      kind: 'option',
      player: context.actor,
      options: Object.fromEntries([first, second].map(({ words, value }) => [words.join(' '), value])),
      ifPossible: true,
    },
  ]),
  // Nobody has to make the mana for it (118.3c).
  phrase`pay ${mana}`.to((symbols, context) =>
    symbols.includes('X') || context.isInfinitive
      ? context.refuse('an offer')
      : [{ kind: 'pay', player: context.actor, costs: [[{ kind: 'mana', mana: symbols }]], yes: [] }],
  ),
  // 701.55a
  phrase`face[s] a villainous choice — ${withWords(later(clause))} , or ${withWords(later(clause))}`.to(
    (first, second, context) => {
      const { actor, mentions } = context;
      const options = [first, second].map(({ words, value }) => [
        words.join(' '),
        context.having({ actor: 'you', mentions }, value),
      ]);
      return [{ kind: 'option', player: actor, options: Object.fromEntries(options) }];
    },
  ),
]);

const lastItem: Phrase<Effects> = rule<Effects>(() => [
  item,
  phrase`${later(item)} ${atNextMoment}`.to((meaning, moment, context) => delayed(moment, meaning, context)),
  phrase`${later(item)} ${atNextMoment} if ${later(condition)}`.to((meaning, moment, wanted, context) =>
    delayed(
      moment,
      () => {
        const yes = meaning(context);
        return [onlyIf(wanted(context), yes)];
      },
      context,
    ),
  ),
  phrase`${later(item)} ${atNextMoment} [,] then ${later(stages)}`.to((first, moment, rest, context) =>
    delayed(moment, () => [...first(context), ...rest(context)], context),
  ),
  // "Return a card to your hand for each Elf" is a choice of so many.
  phrase`${item} ${forEach}`.to((effects, times, context) => {
    const [choice, another] = effects.filter(({ kind }) => kind === 'choose');
    const isPlain = effects.every(
      (each) =>
        isBookkeeping(each) ||
        each === choice ||
        ((each.kind === 'move' || each.kind === 'tap') && dependsOn(each.what, choice)),
    );
    if (choice?.kind !== 'choose' || choice.count !== 1 || another || !isPlain)
      return context.refuse('what is for each');
    context.mentions = context.mentions.map((each) =>
      dependsOn(each.ref, effects) ? { ...each, plural: true } : each,
    );
    return effects.map((each) => (each === choice ? { ...choice, count: times } : each));
  }),
]);

/** "Draw a card and lose 1 life". */
const items: Phrase<Effects> = rule(() => [map(several(lastItem, '(,|and|, and)'), (each) => each.flat())]);

export const onlyIf = (wanted: Condition, yes: Effects): Effect => ({ kind: 'if', if: wanted, yes });

function unlessPaid(no: Effects, payer: Meaning<Ref>, price: Meaning<Effect>, context: Context): Effects {
  return step(() => {
    const known = context.members.length;
    const actor = payer(context);
    const effect = context.having({ actor }, price) as Effect & { yes?: Effects };
    const isAnybody = context.members.slice(known).some(({ ref }) => ref === actor);
    if (!isAnybody) return [{ ...effect, no } as Effect];
    const as = context.bind();
    const asked = { ...effect, yes: [...(effect.yes ?? []), { kind: 'remember', what: actor, as }] } as Effect;
    return [asked, onlyIf(not(exists(bound(as))), no)];
  }, context);
}

const price: Phrase<Effect> = rule<Effect>(() => [
  map(payment, (costs, { actor }) => ({ kind: 'pay', player: actor, costs })),
  map(later(action), (meaning, context) => optionally(context.having({ isInfinitive: true }, meaning), context)),
]);

const payer = rule(() => [actor, phrase`a player`.to((context) => asActor('players', context))]);

/** An "if" after these words belongs to the later moment or to the casting, and can't be asked now. */
function askedNow(wanted: Condition, yes: Effects, context: Context): Effect {
  const isForLater = (effect: Effect) =>
    effect.kind === 'delay' ||
    (effect.kind === 'apply' && hasNode(effect, ({ action }) => action === 'play' || action === 'cast')) ||
    (effect.kind === 'cast' && contains(wanted, 'spell'));
  return yes.some(isForLater) ? context.refuse('a condition for later') : onlyIf(wanted, yes);
}

const qualified: Phrase<Effects> = rule<Effects>(() => [
  phrase`${items} unless ${later(payer)} ${later(price)}`.to(unlessPaid),
  phrase`${items} if ${condition}`.to((yes, wanted, context) => {
    if (dependsOn(wanted, yes)) context.refuse('a condition on its own result');
    // Its targets are named before the condition, so a later sentence about them does not hang on it.
    const what = union(...(nodesIn(yes, ({ kind }) => kind === 'target') as unknown as Ref[]));
    return [{ kind: 'remember', what, as: context.bind() }, askedNow(wanted, yes, context)];
  }),
  // "Put that card onto the battlefield if it's a land" asks about the card as it is before.
  phrase`${later(items)} if ${condition}`.to((yes, wanted, context) => [askedNow(wanted, yes(context), context)]),
  phrase`${items} unless ${condition}`.to((yes, wanted) => [onlyIf(not(wanted), yes)]),
]);

const stage: Phrase<Effects> = rule<Effects>(() => [items, qualified]);

/** Instructions within one sentence: "look at it, then draw a card unless you pay {1}". */
const stages: Phrase<Effects> = rule<Effects>(() => [
  stage,
  phrase`${stage} ([,] then|, and then|and then) ${stages}`.to((first, rest) => [...first, ...rest]),
  phrase`${qualified} [,] and ${qualified}`.to((first, rest, context) =>
    first.some((each) => each.kind === 'if' && each.yes.filter(({ kind }) => kind === 'apply').length > 1)
      ? context.refuse('how far a condition reaches')
      : [...first, ...rest],
  ),
  phrase`${stage} , (then|and) if ${condition} , ${stages}`.to((first, wanted, yes) => [...first, onlyIf(wanted, yes)]),
]);

export const clause: Phrase<Effects> = rule<Effects>(() => [
  stages,
  phrase`${later(stages)} ${whereX}`.to(withX),
  phrase`${later(stages)} ${whereX} (,|[,] then|[,] and) ${later(stages)}`.to((said, x, rest, context) => [
    ...withX(said, x, context),
    ...rest(context),
  ]),
]);
