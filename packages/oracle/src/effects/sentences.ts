import type { Condition, Effects, Ref } from '@uhrwerk/engine/cards';
import { exists } from '@uhrwerk/engine/cards';
import {
  type Context,
  later,
  type Meaning,
  map,
  namesGivenIn,
  namesUsedIn,
  oneOf,
  type Phrase,
  phrase,
  rule,
  several,
} from '../language/index.ts';
import { condition, duration, not, players } from '../nouns/index.ts';
import { amendment } from './amendments.ts';
import { resultsTable } from './chance.ts';
import { clause, onlyIf } from './clauses.ts';
import { delayedTrigger } from './delays.ts';
import { forEachMember } from './groups.ts';
import { instead } from './instead.ts';
import { loop } from './loops.ts';
import { doers } from './offers.ts';
import { following, ifDone, otherwise, type Sentences } from './sequels.ts';
import { handedOver } from './steps.ts';

/** One sentence that stands by itself. */
export const sentence: Phrase<Effects> = rule<Effects>(() => [
  clause,
  phrase`if ${condition} , ${sentence}`.to((wanted, yes) => [onlyIf(wanted, yes)]),
  phrase`unless ${condition} , ${sentence}`.to((wanted, yes) => [onlyIf(not(wanted), yes)]),
  phrase`${duration} , ${later(sentence)}`.to((duration, meaning, context) => context.having({ duration }, meaning)),
  loop,

  delayedTrigger,
  phrase`if ${oneOf({ '(a player|any player|an opponent) does': true, '(no one|no player) does': false })} , ${later(sentence)}`.to(
    (anybody, yes, context) => {
      const who = doers(true, context);
      context.mention(who, { sort: 'player' });
      return [onlyIf(anybody ? exists(who) : not(exists(who)), yes(context))];
    },
  ),
]);

const saidSoFar = (context: Context): Sentences => context.said ?? [];

const outcome: Phrase<boolean> = rule<boolean>(() => [
  phrase`if ${later(players)} (do|does)`.to((who, context) => Boolean(who(context))),
  phrase`if ${later(players)} (don't|doesn't|can't|do not|does not)`.to((who, context) => !who(context)),
  phrase`if you search your library this way`.as(true),
  phrase`if you don't cast (it|that card|it this way|a spell this way)`.as(false),
  phrase`if you searched your library this way`.as(true),
  phrase`if you (don't|didn't) put (the card|it|a card|that card) (into your hand|onto the battlefield) [this way]`.as(
    false,
  ),
]);

const insteadOfIt: Phrase<{ wanted: Condition; effects: Effects }> = rule(() => [
  phrase`if ${condition} , instead ${sentence}`.to((wanted, effects) => ({ wanted, effects })),
  phrase`if ${condition} , ${sentence} instead`.to((wanted, effects) => ({ wanted, effects })),
  phrase`${sentence} instead if ${condition}`.to((effects, wanted) => ({ wanted, effects })),
]);

/** 603.12. */
function reflex(text: Meaning<Effects>, context: Context): Effects {
  const { mentions, thatMuch } = context;
  const pins = handedOver(context);
  const script = context.script(text);
  Object.assign(context, { mentions, thatMuch });
  return [...pins, { kind: 'reflex', script }];
}

const joining: Phrase<Sentences> = rule<Sentences>(() => [
  map(amendment, (amend, context) => amend(saidSoFar(context)) ?? context.refuse('nothing that this amends')),
  phrase`${outcome} , ${sentence}`.to((happened, then, context) => ifDone(saidSoFar(context), happened, then, context)),
  phrase`otherwise , ${sentence}`.to((then, context) => otherwise(saidSoFar(context), then, context)),
  phrase`when (you do|they do|that player does|you search your library this way|you discard a card this way) , ${later(instructions)}`.to(
    (text, context) => ifDone(saidSoFar(context), true, reflex(text, context), context),
  ),
  map(later(sentence), following),
  map(insteadOfIt, ({ wanted, effects }, context) => instead(saidSoFar(context), wanted, effects, context)),
  phrase`then [,] ${joining}`,
]);

/** A sentence begins afresh, and "each creature" reaches no further than its end. */
const nextSentence: Phrase<null> = rule(() => [
  map(later(joining), (meaning, context) => {
    const known = context.mentions.length;
    const said = context.having({ actor: 'you', subject: undefined, isInfinitive: false }, meaning);
    const members = context.mentions.slice(known).filter(({ memberOf, sort }) => memberOf && sort !== 'player');
    context.said = members.length > 0 ? said.map((each) => forEachMember(each, members, context)) : said;
    if (members.length > 0) context.mentions = context.mentions.filter((each) => !members.includes(each));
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

/** No instruction may look up a name that it is too early for, and no target one that an instruction gives. */
function checkOrder(effects: Effects, context: Context): void {
  const given = new Set(namesGivenIn(effects));
  const isGiven = (name: string) => given.has(name);
  if (namesUsedIn(context.targets).some(isGiven)) context.refuse('a target that depends on the resolution');
  const visit = (each: Effects): void => {
    for (const effect of each) {
      const {
        yes,
        no,
        effects: inner,
        ability,
        script,
        options,
        ...head
      } = effect as unknown as Record<string, Effects>;
      if (
        namesUsedIn(head).some(
          (name) =>
            isGiven(name) && !namesGivenIn(head.effect ?? head.token ?? head.abilities ?? head.costs).includes(name),
        )
      )
        context.refuse('a name before its value');
      for (const name of namesGivenIn([head, ability, script, options])) given.delete(name);
      for (const branch of [yes, no, inner]) visit(branch ?? []);
    }
  };
  if (given.size > 0) visit(effects);
}

function readParagraph(meaning: Meaning<unknown>, before: Sentences, context: Context): Sentences {
  const known = context.mentions.length;
  return context.having({ said: before }, () => {
    meaning(context);
    const members = context.mentions.slice(known).filter(({ memberOf, recalled }) => memberOf && !recalled);
    let said = saidSoFar(context);
    if (members.length > 0) {
      const kept = said.findIndex((each, index) => each !== before[index]);
      said = [...said.slice(0, kept), forEachMember(said.slice(kept).flat(), members, context)];
      const isMember = ({ ref }: { ref: Ref }) => members.some((member) => member.ref === ref);
      context.mentions = context.mentions.filter((each) => !isMember(each));
      if (members.some(({ ref }) => namesUsedIn(context.targets).includes(namesUsedIn(ref)[0] ?? '')))
        context.refuse('a target for each');
    }
    checkOrder(said.flat(), context);
    return said;
  });
}

/** A paragraph of a spell, which goes on from those before it. */
export const furtherInstructions: Phrase<null> = rule(() => [
  map(paragraph, (meaning, context) => {
    context.spellText = readParagraph(meaning, context.spellText, context);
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
