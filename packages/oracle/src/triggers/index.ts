import {
  type Ability,
  type Condition,
  type Ref,
  type TriggeredAbility,
  timeChangesTo,
  type Zone,
} from '@uhrwerk/engine/cards';
import { body } from '../effects/body.ts';
import { type Context, map, oneOf, optional, type Phrase, phrase, rule, withWords } from '../language/index.ts';
import { condition } from '../nouns/index.ts';
import { objectEvent } from './object-events.ts';
import { anyOfThem, narrowedBy, type TriggerCondition, whileTrue } from './occurrence.ts';
import { playerEvent } from './player-events.ts';
import { moment } from './steps.ts';
import { period } from './times.ts';

export type { TriggerCondition };

const bareEvent: Phrase<TriggerCondition> = rule<TriggerCondition>(() => [
  objectEvent,
  playerEvent,
  phrase`day becomes night or night becomes day`.as({ on: [timeChangesTo('Night'), timeChangesTo('Day')] }),
]);

const circumstance: Phrase<Condition> = rule<Condition>(() => [
  period,
  phrase`while ${condition}`,
  phrase`while ${oneOf({ saddled: 'saddled' })}`.to((marked) => ({
    kind: 'exists',
    of: { kind: 'among', of: 'self', filter: { marked } },
  })),
]);

const firstTime = (trigger: TriggerCondition, context: Context): TriggerCondition =>
  trigger.on.length > 1
    ? context.refuse('the first of several kinds of event')
    : narrowedBy(trigger, (pattern) => ({ ...pattern, nth: 1 }));

const event: Phrase<TriggerCondition> = rule(() => [
  bareEvent,
  phrase`${bareEvent} ${circumstance}`.to(whileTrue),
  phrase`${bareEvent} for the first time each turn`.to(firstTime),
  phrase`${bareEvent} for the first time during each of your turns`.to((trigger, context) =>
    firstTime(whileTrue(trigger, { kind: 'during', of: 'you' }), context),
  ),
]);

/** From "when", "whenever" or "at" to the comma. It mentions the parts of the event. Delayed triggers use it too. */
export const triggerCondition: Phrase<TriggerCondition> = rule<TriggerCondition>(() => [
  phrase`(when|whenever) ${event}`,
  phrase`(when|whenever) ${event} or ${event}`.to((first, second, context) => {
    context.mentions = context.mentions.filter(({ ref }) => ref === 'self');
    return anyOfThem([first, second]) ?? context.refuse('events that do not go together');
  }),
  phrase`at ${moment}`.to((on) => ({ on })),
]);

/** One ability may have several conditions (603.1b). Where they cannot be one here, it becomes one for each. */
const triggerConditions: Phrase<readonly TriggerCondition[]> = rule<readonly TriggerCondition[]>(() => [
  map(triggerCondition, (only) => [only]),
  phrase`${triggerCondition} (and|or) ${triggerCondition}`.to((first, second, context) => {
    context.mentions = context.mentions.filter(({ ref }) => ref === 'self');
    const either = anyOfThem([first, second]);
    return either ? [either] : [first, second];
  }),
  // 603.8. What a player or an object did is no state.
  phrase`when ${withWords(condition)}`.to(({ value: state, words }, context) =>
    words.some((word) => /^(?:turn|was|were|'ve|cast)$/.test(word)) ? context.refuse('no state') : [{ on: [], state }],
  ),
]);

const limit = optional(phrase`. this ability triggers only once each turn`.as(true));

/** 113.6m, 113.6b: an ability that takes its card out of a zone, or asks for it there, works in that zone. */
const ELSEWHERE: readonly (readonly [RegExp, Zone])[] = [
  [/~ (?:from|is in|in) your graveyard/, 'graveyard'],
  [/~ (?:from exile|is (?:exiled|suspended|in exile))/, 'exile'],
  [/~ (?:from|is in) your hand/, 'hand'],
];

function zoneOf({ on, zone }: TriggerCondition, words: readonly string[]): Zone | undefined {
  const putsItThere = on.some(({ type, to, subject }) => type === 'move' && to !== 'battlefield' && isItself(subject));
  const text = words.join(' ').replace(/" .* "/, '');
  return zone ?? (putsItThere ? undefined : ELSEWHERE.find(([pattern]) => pattern.test(text))?.[1]);
}

function isItself(subject: Ref | undefined): boolean {
  if (typeof subject !== 'object') return subject === 'self' || subject === 'host';
  return subject.kind === 'union' ? subject.of.some(isItself) : subject.kind === 'all' && isItself(subject.filter.is);
}

export const triggeredAbility: Phrase<readonly Ability[]> = rule(() => [
  map(
    withWords(
      phrase`${triggerConditions} , ${optional(phrase`if ${condition} ,`)} ${body} ${limit}`.to(
        (triggers, condition, body, oncePerTurn, context) => {
          if (oncePerTurn && triggers.length > 1) context.refuse('one limit for two abilities');
          return triggers.map(
            (trigger): TriggeredAbility => ({ kind: 'triggered', ...trigger, condition, body, oncePerTurn }),
          );
        },
      ),
    ),
    ({ value, words }) => value.map((ability) => ({ ...ability, zone: zoneOf(ability, words) })),
  ),
]);
