import {
  beginningOf,
  type Condition,
  type Duration,
  type Effects,
  type EventPattern,
  type Ref,
} from '@uhrwerk/engine/cards';
import {
  type Context,
  contains,
  hasNode,
  later,
  type Meaning,
  map,
  type Phrase,
  phrase,
  rule,
} from '../language/index.ts';
import { condition, duration, noun, whose } from '../nouns/index.ts';
import { type TriggerCondition, triggerCondition } from '../triggers/index.ts';
import { both } from '../triggers/occurrence.ts';
import { stepName } from '../triggers/steps.ts';
import { nameOf } from './groups.ts';
import { delayedInstructions } from './sentences.ts';
import { handedOver, nested } from './steps.ts';

type Moment = readonly EventPattern[];

/** "At the beginning of the next end step". */
export const atNextMoment: Phrase<Moment> = rule<Moment>(() => [
  phrase`at the beginning of the [next] ${stepName}`.to((steps) => steps.map((step) => beginningOf(step, 'players'))),
  phrase`at the beginning of ${whose} next ${stepName}`.to((player: Ref, steps) =>
    steps.map((step) => beginningOf(step, player)),
  ),
  phrase`at the beginning of the next turn's upkeep`.to(() => [beginningOf('upkeep', 'players')]),
  phrase`at [the] end of combat`.to(() => [beginningOf('endCombat', 'players')]),
]);

/** What follows the trigger condition of an ability that instructions create. */
export interface TriggerText {
  /** The intervening "if", which must hold both as it triggers and as it resolves (603.4). */
  readonly proviso?: Meaning<Condition>;
  readonly text: Meaning<Effects>;
}

export const triggerText = (instructions: Phrase<Effects>): Phrase<TriggerText> =>
  rule<TriggerText>(() => [
    phrase`if ${later(condition)} , ${later(instructions)}`.to((proviso, text) => ({ proviso, text })),
    map(later(instructions), (text) => ({ text })),
  ]);

const delayedText = rule(() => [triggerText(delayedInstructions)]);

/** 603.7. */
function delay(
  trigger: Meaning<TriggerCondition>,
  { proviso, text }: TriggerText,
  until: Duration | undefined,
  context: Context,
): Effects {
  const { mentions, thatMuch } = context;
  const pins = handedOver(context);
  const { state, zone, ...when } = trigger(context);
  if (state) context.refuse('a delayed state trigger');
  // A card is a new object by the time that it has been cast (400.7).
  if (when.on.some(({ type, subject }) => type === 'cast' && nameOf(subject)))
    context.refuse('the cast of a known card');
  const wanted = proviso ? both(when.condition, proviso(context)) : when.condition;
  const body = nested(text, context);
  Object.assign(context, { mentions, thatMuch });
  return [...pins, { kind: 'delay', ability: { kind: 'triggered', ...when, condition: wanted, body }, until }];
}

/** The words before the moment are an instruction for later, but their targets are chosen now. */
export function delayed(on: Moment, text: Meaning<Effects>, context: Context): Effects {
  const { mentions, thatMuch } = context;
  const pins = handedOver(context);
  const effects = text(context);
  if (hasNode(effects, (node) => 'afterwards' in node && node.afterwards !== undefined))
    context.refuse('a part of a replacement for later');
  Object.assign(context, { mentions, thatMuch });
  return [...pins, { kind: 'delay', ability: { kind: 'triggered', on, body: { effects } } }];
}

const once = (effects: Effects): Effects =>
  effects.map((effect) =>
    effect.kind === 'delay' ? { ...effect, ability: { ...effect.ability, once: true } } : effect,
  );

const nextCast: Phrase<TriggerCondition> = rule(() => [
  phrase`when you next cast (a|an) ${noun}`.to(({ filter, nouns }, context) => {
    context.mention('eventSubject', { nouns });
    if (contains(filter, 'X')) context.x = { kind: 'xOf', of: 'eventSubject' };
    return { on: [{ type: 'cast', player: 'you', subject: { kind: 'all', filter } }] };
  }),
]);

/** A sentence that makes a delayed triggered ability, whose text is the rest of the paragraph. */
export const delayedTrigger: Phrase<Effects> = rule<Effects>(() => [
  phrase`${atNextMoment} , ${delayedText}`.to((on, text, context) => delay(() => ({ on }), text, undefined, context)),
  phrase`${later(triggerCondition)} ${duration} , ${delayedText}`.to((trigger, until, text, context) =>
    delay(trigger, text, until, context),
  ),
  phrase`${duration} , ${later(triggerCondition)} , ${delayedText}`.to((until, trigger, text, context) =>
    delay(trigger, text, until, context),
  ),
  // Without a duration it waits for a known permanent to leave, or to change hands (603.7b).
  phrase`${later(triggerCondition)} , ${delayedText}`.to((trigger, text, context) => {
    const isParting = ({ subject, from, detail }: EventPattern) =>
      (from === 'battlefield' || detail === 'changeControl') &&
      (typeof subject === 'object' ? subject.kind === 'bound' : subject === 'self' && !context.isSpell);
    const effects = delay(trigger, text, undefined, context);
    const made = effects.at(-1);
    return context.said?.length && made?.kind === 'delay' && made.ability.on.every(isParting)
      ? effects
      : context.refuse('a delayed trigger without an end');
  }),
  phrase`${later(nextCast)} this turn , ${delayedText}`.to((trigger, text, context) =>
    once(delay(trigger, text, 'endOfTurn', context)),
  ),
]);
