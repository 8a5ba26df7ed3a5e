import {
  type Amount,
  all,
  type Change,
  type Continuous,
  type Duration,
  type Effects,
  gets,
  modify,
  type Ref,
  until,
} from '@uhrwerk/engine/cards';
import { keyword } from '../keywords/index.ts';
import {
  type Context,
  hasNode,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  series,
  withFirstWord,
  withWords,
} from '../language/index.ts';
import {
  apartFromSubject,
  asPermanents,
  boost,
  duration,
  forEach,
  noun,
  objects,
  players,
  times,
} from '../nouns/index.ts';
import { forbidding, limiting, lure, permitting, requiring } from '../statics/combat.ts';
import { statement } from '../statics/index.ts';
import { turnInstruction } from '../statics/instructions.ts';
import { timedReplacement } from '../statics/replacements.ts';
import { type Trait, traits } from '../statics/traits.ts';

export const subjectOf = (context: Context): Ref => context.subject ?? context.refuse('a verb without a subject');

export const isStative = (verb: string): boolean => ['is', "'s", 'are', "'re", 'has', 'have'].includes(verb);

/** What it "is" would have had to hold as it entered (611.2e), turned face down (708.2) or was cast (604.3). */
const isTooLate = (context: Context): boolean =>
  context.recall(({ ref }) => ref === context.subject)?.hasEntered === true ||
  hasNode(context.said, ({ kind }) => kind === 'turnFaceDown') ||
  (context.isSpell && context.subject === 'self');

const lasting = (effects: readonly Continuous[], end: Duration): Effects => effects.map((effect) => until(end, effect));

/** What a permanent becomes or gains without a duration, it stays (611.2a). */
function untimed(effects: readonly Continuous[], context: Context): Effects {
  const isOfNature = (effect: Continuous) =>
    effect.kind === 'modify' && effect.changes.every(({ kind }) => kind !== 'addSize');
  if (!context.duration && !effects.every(isOfNature)) context.refuse('an effect without a duration');
  if (
    context.recall(
      ({ ref, recalled, done }) =>
        ref === context.subject && recalled === 'that spell' && done !== undefined && done !== 'cast',
    )
  )
    context.refuse('a spell that is still a card');
  if (context.isSpell && context.subject === 'self' && hasNode(effects, ({ kind }) => kind === 'addAbilities'))
    context.refuse('what a spell has before it resolves');
  const hasJustEntered = context.recall(({ ref }) => ref === context.subject)?.hasEntered;
  if (hasJustEntered && hasNode(effects, ({ kind }) => kind === 'enchant')) context.refuse('an Aura without a host');
  return lasting(effects, context.duration ?? 'forever');
}

function scaled(effects: readonly Continuous[], factor: Amount, context: Context): readonly Continuous[] {
  const [only, another] = effects;
  const [change, further] = only?.kind === 'modify' ? only.changes : [];
  if (only?.kind !== 'modify' || change?.kind !== 'addSize' || another || further)
    return context.refuse('what is for each');
  return [{ ...only, changes: [gets(times(change.power ?? 0, factor), times(change.toughness ?? 0, factor))] }];
}

/** Predicates that have "this turn" in their midst. */
const forThisTurn: Phrase<Trait> = rule<Trait>(() => [
  phrase`${oneOf({ 'attack[s]': 'attack', 'block[s]': 'block', 'must be blocked': 'beBlocked' })} [each combat] this turn if able`.to(
    (action) => requiring(action),
  ),
  phrase`block[s] each ${noun} this turn if able`.to(
    ({ filter }): Trait =>
      (subject) => [lure(subject, all(filter))],
  ),
  phrase`block[s] ${apartFromSubject(objects)} this turn if able`.to((other) => requiring('block', other)),
  phrase`can attack this turn as though (it|they) didn't have defender`.to(() => permitting('attackAsDefender')),
  phrase`can't be blocked this turn except by ${noun}`.to(({ filter }) =>
    forbidding('beBlocked', all({ not: filter })),
  ),
  phrase`can't be blocked this turn except by two or more creatures`.to(() => limiting('fewestBlockers', 2)),
]);

const nextUntapStep = oneOf<Duration>({
  "(its controller's|their controller's|their controllers') next untap step[s]": 'nextUntap',
  'your next untap step': 'yourNextUntap',
});

const option: Phrase<Change> = rule<Change>(() => [
  map(keyword, (abilities) => ({ kind: 'addAbilities', abilities })),
  map(boost, ([power, toughness]) => gets(power, toughness)),
]);

/** "Gains your choice of flying or haste". */
const choiceOfChanges = rule(() => [
  phrase`(gain|gains|get|gets) [your choice of|either] ${series(withWords(option), 'or')}`,
]);

/** A predicate that begins a continuous effect for `context.subject`. */
export const lastingVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`${traits} ${duration}`.to((trait, end, context) => lasting(trait(subjectOf(context)), end)),
  map(withFirstWord(traits), ({ meaning, word }, context) =>
    isStative(word) && !context.duration && isTooLate(context)
      ? context.refuse('what it is from the start')
      : untimed(meaning(context)(subjectOf(context)), context),
  ),
  phrase`${traits} ${duration} ${forEach}`.to((trait, end, factor, context) =>
    lasting(scaled(trait(subjectOf(context)), factor, context), end),
  ),
  map(forThisTurn, (trait, context) => lasting(trait(subjectOf(context)), 'endOfTurn')),
  phrase`(doesn't|don't) untap during ${nextUntapStep}`.to((end, context) =>
    lasting(forbidding('untap')(subjectOf(context)), end),
  ),
  phrase`(doesn't|don't) untap during that player's next untap step`.to((context) =>
    hasNode(subjectOf(context), ({ kind }) => kind === 'all')
      ? context.refuse('permanents that a player has only later')
      : lasting(forbidding('untap')(subjectOf(context)), 'nextUntap'),
  ),
  phrase`${choiceOfChanges} ${optional(duration)}`.to((options, end, context) => {
    const until = end ?? context.duration ?? context.refuse('an effect without a duration');
    const effectsOf = (change: Change) => lasting([modify(subjectOf(context), change)], until);
    return [
      {
        kind: 'option',
        options: Object.fromEntries(options.map(({ value, words }) => [words.join(' '), effectsOf(value)])),
      },
    ];
  }),
  phrase`assign[s] no combat damage ${duration}`.to((end, context) =>
    lasting(forbidding('assignCombatDamage')(subjectOf(context)), end),
  ),
  phrase`become[s] blocked`.to((context) => [{ kind: 'becomeBlocked', what: subjectOf(context) }]),
  phrase`become[s] saddled until end of turn`.to((context) => [
    { kind: 'mark', what: subjectOf(context), mark: 'saddled', thisTurn: true },
  ]),
  phrase`block[s] ${apartFromSubject(objects)} this combat if able`.to((other, context) =>
    lasting(requiring('block', other)(subjectOf(context)), 'endOfCombat'),
  ),
  phrase`attack[s] ${players} ${duration} if able`.to((other, end, context) =>
    lasting(requiring('attack', other)(subjectOf(context)), end),
  ),
]);

const aboutPermanents = rule(() => [asPermanents(statement)]);

/** A whole clause that begins a continuous effect. */
export const lastingClause: Phrase<Effects> = rule<Effects>(() => [
  phrase`${aboutPermanents} ${duration}`.to(lasting),
  map(aboutPermanents, (effects, context) =>
    lasting(effects, context.duration ?? context.refuse('an effect without a duration')),
  ),
  timedReplacement,
  turnInstruction,
  phrase`all ${noun} able to block ${objects} this turn do so`.to(({ filter }, attacker) => [
    until('endOfTurn', lure(all(filter), attacker)),
  ]),
]);
