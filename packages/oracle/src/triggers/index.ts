import type { Effect } from '@uhrwerk/engine/cards';
import {
  type Ability,
  all,
  type Condition,
  is,
  onlyIf,
  type Ref,
  type TriggeredAbility,
  timeChangesTo,
  type Zone,
} from '@uhrwerk/engine/cards';
import { body } from '../effects/body.ts';
import type { Meaning } from '../language/index.ts';
import {
  type Context,
  later,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  series,
  withWords,
} from '../language/index.ts';
import { compared, comparison, condition } from '../nouns/index.ts';
import { objectEvent } from './object-events.ts';
import type { Occurrence } from './occurrence.ts';
import { anyOfThem, both, each, narrowedBy, type TriggerCondition, whileTrue } from './occurrence.ts';
import { passiveEvent } from './passive-events.ts';
import { playerEvent } from './player-events.ts';
import { moment } from './steps.ts';
import { period } from './times.ts';

export type { TriggerCondition };

const bareEvent: Phrase<Occurrence> = rule<Occurrence>(() => [
  objectEvent,
  playerEvent,
  passiveEvent,
  phrase`the Ring tempts you`.as({ on: [{ type: 'keyword', detail: 'tempt', player: 'you' }] }),
  phrase`day becomes night or night becomes day`.as({ on: [timeChangesTo('Night'), timeChangesTo('Day')] }),
]);

const turn: Phrase<Condition> = oneOf<Condition>({
  'during (your turn|each of your turns)': { kind: 'during', of: 'you' },
  'during (their turn|each of their turns)': { kind: 'during', of: 'eventPlayer' },
});

const circumstance: Phrase<Condition> = rule<Condition>(() => [
  period,
  turn,
  phrase`while ${condition}`,
  phrase`while ${oneOf({ saddled: 'saddled' })}`.to((marked) => ({
    kind: 'exists',
    of: { kind: 'among', of: 'self', filter: { marked } },
  })),
  // It is so as they are declared, or never.
  phrase`, if you attacked with creatures with total power ${comparison} this combat`.to((wanted) =>
    compared({ kind: 'power', of: all({ status: 'attacking', controller: 'you' }) }, wanted),
  ),
]);

/** They are counted for each player, or else for each object: of damage that something deals, for its source. */
const firstTime = (trigger: Occurrence, context: Context): Occurrence =>
  trigger.on.length > 1 || trigger.apart || (trigger.batched === true && !trigger.on[0]?.player)
    ? context.refuse('the first of several kinds of event')
    : narrowedBy(trigger, (pattern) => ({ ...pattern, nth: 1 }));

const event: Phrase<Occurrence> = rule(() => [
  bareEvent,
  phrase`${bareEvent} ${circumstance}`.to((trigger, wanted, context) =>
    trigger.apart ? context.refuse('which event that holds of') : whileTrue(trigger, wanted),
  ),
  phrase`${bareEvent} for the first time each turn`.to(firstTime),
  phrase`${bareEvent} for the first time ${turn}`.to((trigger, time, context) =>
    firstTime(whileTrue(trigger, time), context),
  ),
]);

/** After several events, pronouns stand only for what all of them have mentioned. */
function alternatives(meanings: readonly Meaning<Occurrence>[], context: Context): Occurrence {
  const { mentions: before } = context;
  const read = meanings.map((meaning) => {
    context.mentions = before.concat(context.mentions.filter(({ ref }) => ref === 'self'));
    return { occurrence: meaning(context), mentions: context.mentions, thatMuch: context.thatMuch };
  });
  context.mentions = read
    .flatMap(({ mentions }) => mentions)
    .filter(({ ref }) => ref === 'self' || read.every(({ mentions }) => mentions.some((other) => other.ref === ref)));
  const any = anyOfThem(read.map(({ occurrence }) => occurrence));
  // "Whenever ~ dies or another artifact is put into a graveyard": it is whichever has gone there.
  if (any.on.every(({ to }) => to === 'graveyard') && any.on.some(({ subject }) => subject === 'self'))
    context.mention('eventSubject');
  return any;
}

const occurrence: Phrase<Occurrence> = rule<Occurrence>(() => [
  phrase`(when|whenever) ${event}`,
  phrase`(when|whenever) ${series(later(event), 'or')}`.to(alternatives),
  phrase`at ${moment}`.to((on) => ({ on })),
]);

/** From "when", "whenever" or "at" to the comma, for a delayed trigger. It mentions the parts of the event. */
export const triggerCondition: Phrase<TriggerCondition> = rule(() => [
  map(occurrence, (read, context) => (read.apart ? context.refuse('events that do not go together') : read)),
]);

const occurrences: Phrase<Occurrence> = rule<Occurrence>(() => [
  occurrence,
  map(series(later(occurrence), '(and|or)'), alternatives),
  // 603.8. What a player or an object did is no state.
  phrase`(when|whenever) ${withWords(condition)}`.to(({ value: state, words }, context) =>
    words.some((word) => /^(?:turn|was|were|.*'ve|cast|attacks?|blocks?)$/.test(word))
      ? context.refuse('no state')
      : { on: [], state },
  ),
]);

type Limit = (ability: TriggeredAbility, context: Context) => TriggeredAbility;

const USED = 'used';
const isUnused = is('self', { not: { marked: USED } });

/** 603.2h. */
const onceEachTurn: Limit = (ability, context) => {
  const [first, ...rest] = 'effects' in ability.body ? ability.body.effects : [];
  if (first?.kind !== 'may' && first?.kind !== 'pay') return context.refuse('once each turn, with no choice');
  const noted: Effect = { kind: 'mark', what: 'self', mark: USED, thisTurn: true };
  const effects = [onlyIf(isUnused, { ...first, yes: [noted, ...(first.yes ?? [])] }, ...rest)];
  return { ...narrowedToUnused(ability), body: { ...ability.body, effects } };
};

const narrowedToUnused = (ability: TriggeredAbility): TriggeredAbility => ({
  ...ability,
  on: whileTrue({ on: ability.on }, isUnused).on,
});

const limit: Phrase<Limit> = oneOf<Limit>({
  '. this ability triggers only once each turn': (ability) => ({ ...ability, oncePerTurn: true }),
  '. do this only once each turn': onceEachTurn,
});

const proviso: Phrase<(trigger: TriggerCondition) => TriggerCondition> = rule(() => [
  phrase`if it isn't a mana ability ,`.as((trigger: TriggerCondition) =>
    narrowedBy(trigger, (pattern) => ({ ...pattern, except: { detail: 'mana' } })),
  ),
  phrase`if ${condition} ,`.to((wanted) => (trigger: TriggerCondition) => ({
    ...trigger,
    condition: both(trigger.condition, wanted),
  })),
]);

/** 113.6m, 113.6b: an ability that takes its card out of a zone, or asks for it there, works in that zone. */
const ELSEWHERE: readonly (readonly [RegExp, Zone])[] = [
  [/~ (?:from|is in|in) your graveyard/, 'graveyard'],
  [/~ (?:from exile|(?:is|while it 's) (?:exiled|suspended|in exile))/, 'exile'],
  [/~ (?:from|is in) your hand/, 'hand'],
];

function zoneOf({ on, zone }: TriggerCondition, words: readonly string[]): Zone | undefined {
  const putsItThere = on.some(({ type, to, subject }) => type === 'move' && to !== 'battlefield' && isItself(subject));
  const text = words.join(' ').replace(/" .* "|named ~/g, '');
  return zone ?? (putsItThere ? undefined : ELSEWHERE.find(([pattern]) => pattern.test(text))?.[1]);
}

function isItself(subject: Ref | undefined): boolean {
  if (typeof subject !== 'object') return subject === 'self' || subject === 'host';
  return subject.kind === 'union' ? subject.of.some(isItself) : subject.kind === 'all' && isItself(subject.filter.is);
}

export const triggeredAbility: Phrase<readonly Ability[]> = rule(() => [
  map(
    withWords(
      phrase`${occurrences} , ${optional(proviso)} ${body} ${optional(limit)}`.to(
        (read, provided, body, limited, context) => {
          if (read.once) context.refuse('a delayed trigger by itself');
          if (limited && read.apart) context.refuse('one limit for two abilities');
          return each(read).map((trigger) => {
            const ability: TriggeredAbility = { kind: 'triggered', ...(provided?.(trigger) ?? trigger), body };
            return limited?.(ability, context) ?? ability;
          });
        },
      ),
    ),
    ({ value, words }, context) =>
      // The granter is known only as it was before it moved.
      words.join(' ').includes('^ is exiled')
        ? context.refuse('a granter in exile')
        : value.map((ability) => ({ ...ability, zone: zoneOf(ability, words) })),
  ),
]);
