import { all, among, described, type Filter, non, type Ref, union, yourRingBearer } from '@uhrwerk/engine/cards';
import {
  type Context,
  contains,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  series,
  withWords,
} from '../language/index.ts';
import { amount } from './amounts.ts';
import { aNoun, isCard, type Noun, noun, placed } from './noun.ts';
import { number } from './numbers.ts';
import { players, whose } from './players.ts';
import { inPassing, it, its, mentionMember, reflexive, that, thatPlayer, them, thoseThatWere } from './pronouns.ts';
import { aToken } from './qualities.ts';
import { mixedTargets, targetObjects } from './targets.ts';
import { cardType, isSameInPlural, subtypeWord, type Word } from './vocabulary.ts';

/** One word that points back: the "creature" of "that creature". */
const bareNoun: Phrase<Word<string>> = rule<Word<string>>(() => [
  cardType,
  subtypeWord,
  ...['card', 'spell', 'permanent', 'token', 'ability', 'source'].map((name) =>
    oneOf({ [name]: { name, plural: false }, [`${name}s`]: { name, plural: true } }),
  ),
  oneOf({ copy: { name: 'copy', plural: false }, copies: { name: 'copy', plural: true } }),
  phrase`spell or ability`.as({ name: 'spell', plural: false }),
  phrase`${cardType} (card|token|spell|or planeswalker|or enchantment|or Vehicle)`,
]);

/** What an instruction or a cost has done. These are the values of `Mention.done`. */
export const participle: Phrase<string> = oneOf({
  ...Object.fromEntries(
    'chosen countered created destroyed discarded drawn exiled milled returned revealed sacrificed tapped untapped'
      .split(' ')
      .map((word) => [word, word]),
  ),
  'dealt damage': 'dealt damage',
  'put into exile': 'exiled',
  '(that died|put into (a|your|their) graveyard)': 'put into a graveyard',
  '(put onto|returned to) the battlefield': 'put onto the battlefield',
  "(put into|returned to) (your|their|its owner's) hand": 'put into a hand',
});

function everyOne(described: Noun, context: Context): Ref {
  return context.mention(all(placed(described, context)), { plural: true, nouns: described.nouns });
}

/** Those of them that fit. */
export const narrowed = (of: Ref, filter: Filter): Ref => (Object.keys(filter).length > 0 ? among(of, filter) : of);

const doer = rule<Ref>(() => [phrase`you`.as('you'), phrase`(they|that player)`.to(thatPlayer)]);

/** Among cards that an ability has moved, "other" does not set the source apart. */
function checkOtherCards(filter: Filter, nouns: readonly string[], context: Context): void {
  if (contains(filter.not?.is, 'self') && nouns.includes('card')) context.refuse('other than which');
}

/** "Creature cards exiled this way". */
export const doneThisWay: Phrase<Ref> = rule(() => [
  phrase`${noun} ${optional(doer)} [that was|that were] ${withWords(participle)} this way`.to(
    ({ filter, nouns, plural }, who, { value: done, words }, context) => {
      checkOtherCards(filter, nouns, context);
      if (filter.zone === 'graveyard' || filter.zone === 'hand') context.refuse('where they are now');
      // What several players have done, each has done to their own.
      const controller = context.members.some(({ sort }) => sort === 'player') ? who : undefined;
      const those = narrowed(
        thoseThatWere(context, done, { plural }),
        described(filter, controller ? { controller } : {}, words.includes('your') ? { owner: 'you' } : {}),
      );
      return context.mention(those, { nouns, plural });
    },
  ),
]);

const STILL_EXILED: Ref = { kind: 'among', of: 'linked', filter: { status: 'there' } };

/** 607.2a. */
export const linkedCards: Phrase<Ref> = rule(() => [
  phrase`${noun} exiled with (~|it)`.to(({ filter, nouns, plural }, context) => {
    checkOtherCards(filter, nouns, context);
    return context.mention(narrowed(STILL_EXILED, filter), { nouns, plural });
  }),
]);

/** One object that is known already. */
export const definite: Phrase<Ref> = rule<Ref>(() => [
  phrase`~`.to((context) => context.mention('self')),
  phrase`your Ring-bearer`.to((context) => context.mention(all(yourRingBearer), { nouns: ['creature'] })),
  phrase`^`.to((context) => context.mention('granter')),
  phrase`(enchanted|equipped|fortified) ${bareNoun}`.to(({ name, plural }, context) =>
    plural && !isSameInPlural(name) ? context.refuse('several hosts') : context.mention('host', { nouns: [name] }),
  ),
  phrase`(the blocking|the attacking|that attacking) ${bareNoun}`.to(({ name, plural }, context) =>
    context.targets.length > 0 ? context.refuse('the creature in combat or the target') : that(context, name, plural),
  ),
  phrase`that ${subtypeWord}`.to(({ name }, context) => that(context, name, false)),
  phrase`(that|those|the) ${bareNoun}`.to(({ name, plural }, context) =>
    context.either(
      () => that(context, name, plural),
      () =>
        plural && name.at(0) === name.at(0)?.toUpperCase()
          ? that(context, name, false)
          : context.refuse(`"that ${name}" stands for nothing`),
    ),
  ),
  phrase`the ${participle} ${bareNoun}`.to((done, { name, plural }, context) =>
    done === 'exiled' && !context.isQuoted && !context.recall((each) => each.done === done)
      ? context.mention(STILL_EXILED, { nouns: [name], plural })
      : thoseThatWere(context, done, { plural }),
  ),
  phrase`the top card of ${whose} library`.to((of, context) =>
    context.mention({ kind: 'top', count: 1, of }, { nouns: ['card'] }),
  ),
  phrase`the other ${bareNoun}`.to(({ name, plural }, context) => {
    const other = context.recall(
      ({ ref, nouns }) => ref !== 'self' && ref !== 'host' && nouns?.includes(name) === true,
    );
    return other && !plural && context.targets.length === 0
      ? context.mention(other.ref, other)
      : context.refuse('which other');
  }),
  phrase`the amassed Army`.to((context) => that(context, 'Army', false)),
  phrase`the ${bareNoun} ${oneOf({ 'you control': true, "(an opponent controls|you don't control)": false })}`.to(
    (_, isOwn, context) => {
      const index = context.targets.findIndex(
        ({ among }) =>
          typeof among === 'object' && among.kind === 'all' && (among.filter.controller === 'you') === isOwn,
      );
      return index < 0
        ? context.refuse('no such target')
        : context.mention({ kind: 'target', index }, { nouns: ['creature'] });
    },
  ),
  phrase`the top ${noun} of your graveyard`.to(({ filter, nouns }, context) =>
    context.mention({ kind: 'last', of: all(filter, { zone: 'graveyard', owner: 'you' }) }, { nouns }),
  ),
  phrase`the bottom card of your ${oneOf({ library: 'library', graveyard: 'graveyard' })}`.to((zone, context) =>
    context.mention({ kind: 'first', of: all({ zone, owner: 'you' }) }, { nouns: ['card'] }),
  ),
  phrase`the ${bareNoun} ${inPassing(singleObjects)} ('s|is) attached to`.to(({ name }, of, context) =>
    context.mention({ kind: 'hostOf', of }, { nouns: [name] }),
  ),
]);

const several: Phrase<Ref> = rule<Ref>(() => [
  phrase`all [the] ${noun}`.to((described, context) =>
    described.plural ? everyOne(described, context) : context.refuse('all of one'),
  ),
  phrase`each ${noun}`.to((described, context) => {
    const group = everyOne(described, context);
    mentionMember(context, group, { nouns: described.nouns });
    return group;
  }),
  map(noun, (described, context) => (described.plural ? everyOne(described, context) : context.refuse('no article'))),
  phrase`[all|the] ${doneThisWay}`,
  phrase`each ${doneThisWay}`.to((group, context) =>
    context.mention(group, { nouns: context.mentions.at(-1)?.nouns, plural: true }),
  ),
  phrase`(all|each|the) ${linkedCards}`,
  phrase`(all|each) ${noun} from among (them|those cards)`.to(({ filter, nouns }, context) =>
    context.mention(narrowed(them(context), filter), { nouns, plural: true }),
  ),
  phrase`the top ${number} cards of ${whose} library`.to((count, of, context) =>
    context.mention({ kind: 'top', count, of }, { nouns: ['card'], plural: true }),
  ),
  phrase`${number} cards from the top of ${whose} library`.to((count, of, context) =>
    context.mention({ kind: 'top', count, of }, { nouns: ['card'], plural: true }),
  ),
  phrase`a number of cards from the top of ${whose} library equal to ${amount}`.to((of, count, context) =>
    context.mention({ kind: 'top', count, of }, { nouns: ['card'], plural: true }),
  ),
  phrase`cards equal to ${amount} from the top of ${whose} library`.to((count, of, context) =>
    context.mention({ kind: 'top', count, of }, { nouns: ['card'], plural: true }),
  ),
]);

/** One noun phrase, without "and". */
export const singleObjects: Phrase<Ref> = rule<Ref>(() => [
  definite,
  phrase`it`.to((context) => it(context)),
  phrase`(him|her|he|she)`.to((context) => it(context, ({ done }) => done !== 'created')),
  phrase`(itself|himself|herself)`.to(reflexive),
  phrase`(them|they)`.to(them),
  targetObjects,
  phrase`each of ${singleObjects}`.to((group, context) => {
    mentionMember(context, group, { nouns: context.mentions.at(-1)?.nouns });
    return group;
  }),
  several,
]);

const together = (each: readonly Ref[], context: Context): Ref => context.mention(union(...each), { plural: true });
const isOfKind = (kind: string) => (ref: Ref) => typeof ref === 'object' && ref.kind === kind;

/** One of these, or several with "and". */
export const oneOrSeveral = (item: Phrase<Ref>): Phrase<Ref>[] => [
  item,
  map(series(item, 'and'), together),
  // In "target creatures and/or other planeswalkers" the planeswalkers are targets too.
  map(series(item, 'and/or'), (each, context) =>
    each.some(isOfKind('all')) && !each.every(isOfKind('all'))
      ? context.refuse('one choice of two descriptions')
      : together(each, context),
  ),
];

/** Certain objects: "~", "it", "target creature", "all lands", "creatures you control", "enchanted creature". */
export const objects: Phrase<Ref> = rule(() => oneOrSeveral(singleObjects));

/** As a test: no token is a card (108.2b). */
export const fitting = (each: Noun): Ref =>
  all(isCard(each) && !each.filter.zone ? described(each.filter, non(aToken)) : each.filter);

/** Also whichever fits, as in a trigger or a description: "a creature you control". That is not mentioned. */
export const anyObject: Phrase<Ref> = rule(() => [
  objects,
  map(aNoun, fitting),
  phrase`one or more ${noun}`.to(fitting),
]);

/** The objects of a possessive: "its", "~'s", "that creature's". */
export const whoseObject: Phrase<Ref> = rule<Ref>(() => [
  phrase`(its|his|her)`.to(its),
  phrase`their`.to(them),
  phrase`${definite} 's`,
  phrase`${targetObjects} 's`,
]);

const recipient: Phrase<Ref> = rule(() => [
  mixedTargets,
  phrase`them`.to((context) => {
    const latest = context.recall(({ sort, plural, silent }) => !silent && (sort === 'player' || plural === true));
    return latest?.ref ?? context.refuse('"them" stands for nothing');
  }),
  singleObjects,
  players,
  phrase`each of ${mixedTargets}`,
  phrase`that (permanent or player|player or planeswalker|creature or player)`.to(
    (context) => context.recall(({ sort }) => sort === 'either')?.ref ?? context.refuse('no such target'),
  ),
  phrase`the player or planeswalker ${singleObjects} ('s|is) attacking`.to((of) => ({ kind: 'attackedBy', of })),
]);

/** Players, objects or both: "any target", "each creature and each player". */
export const recipients: Phrase<Ref> = rule(() => [recipient, map(series(recipient, 'and'), (each) => union(...each))]);
