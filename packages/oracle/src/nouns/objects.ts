import { all, among, described, type Filter, non, type Ref, union } from '@uhrwerk/engine/cards';
import { type Context, map, oneOf, type Phrase, phrase, rule, series } from '../language/index.ts';
import { number } from './amounts.ts';
import { aNoun, isCard, type Noun, noun } from './noun.ts';
import { players, whose } from './players.ts';
import { it, that, them, thoseThatWere } from './pronouns.ts';
import { aToken } from './qualities.ts';
import { mixedTargets, targetObjects } from './targets.ts';
import { cardType, subtypeWord } from './vocabulary.ts';

/** One word that points back: the "creature" of "that creature". */
const bareNoun: Phrase<{ name: string; plural: boolean }> = rule<{ name: string; plural: boolean }>(() => [
  cardType,
  subtypeWord,
  ...['card', 'spell', 'permanent', 'token', 'ability', 'source'].map((name) =>
    oneOf({ [name]: { name, plural: false }, [`${name}s`]: { name, plural: true } }),
  ),
  phrase`spell or ability`.as({ name: 'spell', plural: false }),
  phrase`${cardType} (card|token)`,
]);

/** What an instruction or a cost has done. These are the values of `Mention.done`. */
export const participle: Phrase<string> = oneOf(
  Object.fromEntries(
    'chosen countered created dealt_damage destroyed discarded drawn exiled milled returned revealed sacrificed tapped'
      .split(' ')
      .map((word) => [word.replace('_', ' '), word.replace('_', ' ')]),
  ),
);

function everyOne(described: Noun, plural: boolean, context: Context): Ref {
  if (isCard(described) && !described.filter.zone) context.refuse('cards in no zone');
  return context.mention(all(described.filter), { plural, nouns: described.nouns });
}

/** Those of them that fit. */
export const narrowed = (of: Ref, filter: Filter): Ref => (Object.keys(filter).length > 0 ? among(of, filter) : of);

/** One object that is known already. */
const definite: Phrase<Ref> = rule<Ref>(() => [
  phrase`~`.to((context) => context.mention('self')),
  phrase`(enchanted|equipped|fortified) ${bareNoun}`.to(({ name, plural }, context) =>
    plural ? context.refuse('several hosts') : context.mention('host', { nouns: [name] }),
  ),
  phrase`(that|those|the) ${bareNoun}`.to(({ name, plural }, context) =>
    context.either(
      () => that(context, [name], plural),
      () => that(context, [name], false),
    ),
  ),
  phrase`the ${participle} ${bareNoun}`.to((done, _, context) => thoseThatWere(context, done)),
]);

const single: Phrase<Ref> = rule<Ref>(() => [
  definite,
  phrase`(it|him|her|he|she)`.to((context) => it(context)),
  phrase`(them|they)`.to(them),
  phrase`itself`.to((context) => it(context)),
  targetObjects,
  phrase`each of ${single}`,
  phrase`(all|each) ${noun}`.to((described, context) => everyOne(described, true, context)),
  map(noun, (described, context) =>
    described.plural ? everyOne(described, true, context) : context.refuse('no article'),
  ),
  phrase`[all|each|the] ${noun} ${participle} this way`.to(({ filter }, done, context) =>
    narrowed(thoseThatWere(context, done), filter),
  ),
  phrase`the top card of ${whose} library`.to((of, context) =>
    context.mention({ kind: 'top', count: 1, of }, { nouns: ['card'] }),
  ),
  phrase`the top ${number} cards of ${whose} library`.to((count, of, context) =>
    context.mention({ kind: 'top', count, of }, { nouns: ['card'], plural: true }),
  ),
]);

/** Certain objects: "~", "it", "target creature", "all lands", "creatures you control", "enchanted creature". */
export const objects: Phrase<Ref> = rule(() => [
  single,
  map(series(single, 'and'), (each, context) => context.mention(union(...each), { plural: true })),
]);

/** As a test: no token is a card (108.2b). */
export const fitting = (each: Noun): Ref =>
  all(isCard(each) && !each.filter.zone ? described(each.filter, non(aToken)) : each.filter);

/** Also whichever fits, as in a trigger or a description: "a creature you control". That is not mentioned. */
export const anyObject: Phrase<Ref> = rule(() => [objects, map(aNoun, fitting)]);

/** The objects of a possessive: "its", "~'s", "that creature's". */
export const whoseObject: Phrase<Ref> = rule<Ref>(() => [
  phrase`(its|his|her)`.to((context) => it(context)),
  phrase`their`.to(them),
  phrase`${definite} 's`,
  phrase`${targetObjects} 's`,
]);

const recipient: Phrase<Ref> = rule(() => [
  mixedTargets,
  single,
  players,
  phrase`each of ${mixedTargets}`,
  phrase`(that permanent or player|that player or planeswalker|that creature or player)`.to(
    (context) => context.recall(({ sort }) => sort === 'either')?.ref ?? context.refuse('no such target'),
  ),
]);

/** Players, objects or both: "any target", "each creature and each player". */
export const recipients: Phrase<Ref> = rule(() => [recipient, map(series(recipient, 'and'), (each) => union(...each))]);
