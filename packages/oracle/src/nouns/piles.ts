import { bound, type Effects, type Ref } from '@uhrwerk/engine/cards';
import { type Context, type Phrase, phrase, rule } from '../language/index.ts';
import { choose } from './choices.ts';
import { objects } from './objects.ts';
import { whose } from './players.ts';

const pileNamed = (done: string, context: Context): Ref =>
  context.recall((each) => each.done === done)?.ref ?? context.refuse('no such pile');

/** 700.3: the player picks the cards of the first pile, and all others are the second. */
function separate(what: Ref, context: Context): Effects {
  const whole = context.bind();
  context.prelude = [...context.prelude, { kind: 'remember', what: { kind: 'now', of: what }, as: whole }];
  const first = choose({ among: bound(whole), min: 0, max: 'any' }, context);
  context.mention(first, { done: 'first pile', silent: true });
  context.mention({ kind: 'except', of: bound(whole), but: first }, { done: 'second pile', silent: true });
  return [];
}

function pickPile(player: Ref, context: Context): Ref {
  const [first, second] = [pileNamed('first pile', context), pileNamed('second pile', context)];
  const other = context.bind({ done: 'other pile', silent: true });
  const as = context.bind();
  const taking = (one: Ref, rest: Ref): Effects => [
    { kind: 'remember', what: one, as },
    { kind: 'remember', what: rest, as: other },
  ];
  context.prelude = [
    ...context.prelude,
    { kind: 'option', player, options: { 'pile 1': taking(first, second), 'pile 2': taking(second, first) } },
  ];
  return context.mention(bound(as), { done: 'chosen pile', plural: true });
}

const chooser: Phrase<Ref> = rule<Ref>(() => [
  phrase`an opponent's`.to((context) =>
    context.having({ actor: 'you' }, () => choose({ among: 'opponents', sort: 'player' }, context)),
  ),
  whose,
]);

const onePile: Phrase<Ref> = rule<Ref>(() => [
  phrase`one pile`.to((context) => pickPile(context.actor, context)),
  phrase`the pile of ${chooser} choice`.to(pickPile),
  phrase`(that|the chosen) pile`.to((context) => context.mention(pileNamed('chosen pile', context), { plural: true })),
  phrase`the (other|rest) [pile]`.to((context) => context.mention(pileNamed('other pile', context), { plural: true })),
]);

export const pile: Phrase<Ref> = rule<Ref>(() => [
  onePile,
  phrase`all (cards|permanents|creatures) (in|from) ${onePile}`,
]);

export const pileVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`separate[s] ${objects} into two [face-up] piles`.to(separate),
  phrase`choose[s] (one of those piles|one of the piles|a pile|one pile)`.to((context) => {
    pickPile(context.actor, context);
    return [];
  }),
]);
