import type { Condition, Effects } from '@uhrwerk/engine/cards';
import { bound, exists } from '@uhrwerk/engine/cards';
import {
  type Context,
  contains,
  dependsOn,
  hasNode,
  later,
  type Meaning,
  type Mention,
  map,
  type Node,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  several,
  withWords,
} from '../language/index.ts';
import { condition, duration, not, players } from '../nouns/index.ts';
import { amendment } from './amendments.ts';
import { resultsTable } from './chance.ts';
import { clause, onlyIf } from './clauses.ts';
import { delayedTrigger, type TriggerText, triggerText } from './delays.ts';
import { forEachMember } from './groups.ts';
import { instead } from './instead.ts';
import { loop } from './loops.ts';
import { checkNames } from './names.ts';
import { doers } from './offers.ts';
import { afterSearch, apartFromBranch, following, ifDone, otherwise, type Sentences } from './sequels.ts';
import { handedOver } from './steps.ts';

/** "If it's a land card, put it onto the battlefield. If it's not, draw": both ask about the same card. */
function question(condition: Meaning<Condition>, text: Meaning<Effects>, context: Context): Effects {
  const { asked, mentions } = context;
  context.mentions = [...mentions, ...(asked ?? [])];
  const wanted = condition(context);
  const subjects = context.mentions
    .slice(mentions.length + (asked?.length ?? 0))
    .filter(({ recalled, isFaint }) => recalled && !isFaint);
  context.mentions = context.mentions.toSpliced(mentions.length, asked?.length ?? 0);
  const isAboutFailure = wanted.kind === 'not' && dependsOn(wanted, context.said) && subjects.length === 0;
  const yes = isAboutFailure ? apartFromBranch(text, context) : text(context);
  // What is "a land destroyed this way" in the branch may be none outside it.
  const isNarrowed = ({ ref }: Mention) => typeof ref === 'object' && ref.kind === 'among' && contains(wanted, ref);
  context.mentions = context.mentions.map((each) => (isNarrowed(each) ? { ...each, isFaint: true } : each));
  context.asked = subjects.length > 0 ? subjects : undefined;
  return [onlyIf(wanted, yes)];
}

const isOpenToAnybody = (context: Context): boolean => context.members.at(-1)?.isAnybody === true;

const isOfferToMove = ({ kind, yes }: Node): boolean => kind === 'may' && (yes as Effects)[0]?.kind === 'move';

function ifAnybody(does: boolean, yes: Meaning<Effects>, context: Context): Effects {
  // A card is put somewhere only once, so those after the first who does have no choice left.
  if (hasNode(context.said?.at(-1), isOfferToMove)) context.refuse('an offer that only one can take');
  const who = doers(true, context);
  context.mention(who, { sort: 'player' });
  return [onlyIf(does ? exists(who) : not(exists(who)), yes(context))];
}

/** One sentence that stands by itself. */
export const sentence: Phrase<Effects> = rule<Effects>(() => [
  clause,
  phrase`if ${later(condition)} , [also] ${later(sentence)}`.to(question),
  phrase`unless ${condition} , ${sentence}`.to((wanted, yes) => [onlyIf(not(wanted), yes)]),
  phrase`${duration} , ${later(sentence)}`.to((duration, meaning, context) => context.having({ duration }, meaning)),
  loop,

  delayedTrigger,
  phrase`if ${oneOf({ '(a player|any player|an opponent) does': true, '(no one|no player) does': false })} , ${later(sentence)}`.to(
    ifAnybody,
  ),
  phrase`if they do , ${later(sentence)}`.to((yes, context) =>
    isOpenToAnybody(context) ? ifAnybody(true, yes, context) : context.refuse('who does'),
  ),
  phrase`starting with you , ${later(clause)}`.to((meaning, context) => {
    const known = context.members.length;
    const effects = meaning(context);
    const first = context.members[known] ?? context.refuse('starting what');
    context.members = context.members.with(known, { ...first, youFirst: true });
    return effects;
  }),
]);

const saidSoFar = (context: Context): Sentences => context.said ?? [];

const outcome: Phrase<boolean> = rule<boolean>(() => [
  phrase`if ${later(players)} (do|does)`.to((who, context) =>
    isOpenToAnybody(context) ? context.refuse('once for all of them') : Boolean(who(context)),
  ),
  phrase`if ${later(players)} (don't|doesn't|can't|do not|does not)`.to((who, context) => !who(context)),
]);

const insteadOfIt: Phrase<{ wanted: Condition; effects: Effects }> = rule(() => [
  phrase`if ${condition} , instead ${sentence}`.to((wanted, effects) => ({ wanted, effects })),
  phrase`if ${condition} , ${sentence} instead [of one|of two]`.to((wanted, effects) => ({ wanted, effects })),
  phrase`${sentence} instead if ${condition}`.to((effects, wanted) => ({ wanted, effects })),
]);

/** 603.12. */
function reflex({ proviso, text }: TriggerText, context: Context): Effects {
  const { mentions, thatMuch } = context;
  const pins = handedOver(context);
  const wanted = proviso?.(context);
  const provided = (effects: Effects): Effects => (wanted ? [onlyIf(wanted, effects)] : effects);
  const script = context.script(text);
  Object.assign(context, { mentions, thatMuch });
  return [...pins, ...provided([{ kind: 'reflex', script: { ...script, effects: provided(script.effects) } }])];
}

const reflexText = rule(() => [triggerText(instructions)]);

const joining: Phrase<Sentences> = rule<Sentences>(() => [
  phrase`if you search[ed] your library this way , ${sentence}`.to((then, context) =>
    afterSearch(saidSoFar(context), then),
  ),
  phrase`when you search your library this way , ${reflexText}`.to((text, context) =>
    afterSearch(saidSoFar(context), reflex(text, context)),
  ),

  map(amendment, (amend, context) => amend(saidSoFar(context)) ?? context.refuse('nothing that this amends')),
  phrase`${outcome} , ${later(sentence)}`.to((happened, meaning, context) => {
    const then = happened ? meaning(context) : apartFromBranch(meaning, context);
    return ifDone(saidSoFar(context), happened, then, context);
  }),
  // For whatever reason: also if an earlier "if" has not allowed it.
  phrase`if you don't cast (it|that card|it this way|a spell this way) , ${later(sentence)}`.to((meaning, context) => {
    const as = context.bind();
    const then = apartFromBranch(meaning, context);
    const said = ifDone(saidSoFar(context), true, [{ kind: 'remember', what: 'you', as }], context);
    return [...said, [onlyIf(not(exists(bound(as))), then)]];
  }),
  phrase`(otherwise|if it doesn't|if it isn't) , ${later(sentence)}`.to((meaning, context) =>
    otherwise(saidSoFar(context), apartFromBranch(meaning, context), context),
  ),
  phrase`when (you do|they do|that player does) , ${reflexText}`.to((text, context) =>
    ifDone(saidSoFar(context), true, reflex(text, context), context),
  ),
  map(later(sentence), following),
  map(insteadOfIt, ({ wanted, effects }, context) => instead(saidSoFar(context), wanted, effects, context)),
  phrase`then [,] ${joining}`,
  phrase`when ${withWords(condition)} , ${reflexText}`.to(({ value, words }, text, context) => {
    if (!['this way', 'the flip'].includes(words.slice(-2).join(' '))) context.refuse('no reflexive trigger');
    if (words.at(-1) === 'flip' && !dependsOn(value, context.said)) context.refuse('a flip of another ability');
    return [...saidSoFar(context), [onlyIf(value, reflex(text, context))]];
  }),
]);

/** Takes the members that have come up since there were `known` of them, so that no pronoun finds them any more. */
function takeMembers(known: number, fits: (member: Mention) => boolean, context: Context): readonly Mention[] {
  if (context.members.length === known) return [];
  const taken = context.members.slice(known).filter(fits);
  context.members = context.members.filter((each) => !taken.includes(each));
  context.mentions = context.mentions.filter(({ ref }) => !taken.some((member) => contains(ref, member.ref)));
  if (taken.some(({ ref }) => contains(context.targets, ref))) context.refuse('a target for each');
  return taken;
}

/** A sentence begins afresh, and "each creature" reaches no further than its end. */
const nextSentence: Phrase<null> = rule(() => [
  map(later(joining), (meaning, context) => {
    const known = context.members.length;
    const { asked, latest } = context;
    const said = context.having({ actor: 'you', subject: undefined, isInfinitive: false }, meaning);
    if (context.asked === asked) context.asked = undefined;
    if (context.latest === latest) context.latest = [];
    const members = takeMembers(known, ({ sort }) => sort !== 'player', context);
    context.said = members.length > 0 ? said.map((each) => forEachMember(each, members, context)) : said;
    return null;
  }),
]);

const sentences = rule(() => [several(nextSentence, '.')]);

const paragraph: Phrase<Meaning<unknown>> = rule<Meaning<unknown>>(() => [
  later(sentences),
  later(
    phrase`${sentences} ${resultsTable}`.to((_, effects, context) => {
      context.said = [...saidSoFar(context), effects];
    }),
  ),
]);

function readParagraph(meaning: Meaning<unknown>, before: Sentences, context: Context): Sentences {
  const known = context.members.length;
  return context.having({ said: before, latest: [], asked: undefined }, () => {
    meaning(context);
    const members = takeMembers(known, () => true, context);
    const all = saidSoFar(context);
    const kept = all.findIndex((each, index) => each !== before[index]);
    const said =
      members.length > 0 ? [...all.slice(0, kept), forEachMember(all.slice(kept).flat(), members, context)] : all;
    checkNames(said.flat(), context);
    return said;
  });
}

/** A paragraph of a spell, which goes on from those before it. */
export const furtherInstructions: Phrase<null> = rule(() => [
  map(paragraph, (meaning, context) => {
    context.spellText = readParagraph(meaning, context.spellText, context);
    if (
      hasNode(context.spellText, ({ kind, among, alternative }) => kind === 'cast' && among === 'self' && !alternative)
    )
      context.refuse('a spell that casts itself');
    return null;
  }),
]);

/** The text of one row of a table of results. */
export const rowInstructions: Phrase<Effects> = rule(() => [
  map(later(sentences), (meaning, context) => readParagraph(meaning, [], context).flat()),
]);

/** One or more sentences. Their targets are added to the context. */
export const instructions: Phrase<Effects> = rule(() => [
  map(paragraph, (meaning, context) => readParagraph(meaning, [], context).flat()),
]);

/** A further sentence belongs to a delayed trigger only if it speaks of what that does, and has no target. */
const furtherSentence: Phrase<null> = rule(() => [
  map(later(nextSentence), (meaning, context) => {
    const { said, targets, mentions } = context;
    meaning(context);
    const refersBack =
      context.said?.length === said?.length ||
      context.mentions.slice(mentions.length).some(({ recalled }) => recalled) ||
      dependsOn(context.latest, said);
    return refersBack && context.targets === targets ? null : context.refuse('no part of the delayed trigger');
  }),
]);

export const delayedInstructions: Phrase<Effects> = rule(() => [
  map(later(phrase`${nextSentence} ${optional(phrase`. ${several(furtherSentence, '.')}`)}`), (meaning, context) =>
    readParagraph(meaning, [], context).flat(),
  ),
]);
