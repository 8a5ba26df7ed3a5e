import { all, type EventPattern, is } from '@uhrwerk/engine/cards';
import { type Context, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { counterName, fitting, noun, numeral } from '../nouns/index.ts';
import { damageKind } from './object-events.ts';
import type { Occurrence } from './occurrence.ts';
import { anyParty, filterOf, located, mentionAs, objectParty, type Party } from './parties.ts';
import { ordinal } from './player-events.ts';
import { of, oncePer, said, withAmount } from './verbs.ts';

const counterChange = oneOf({ 'put on': 'addCounters', 'removed from': 'removeCounters' });

/** "A spell or ability an opponent controls", which is then "that spell or ability", and they "that player". */
function caused(source: Party, context: Context): Pick<EventPattern, 'by' | 'through'> {
  if (source.nouns?.join() !== 'spell,ability') context.refuse('caused by what');
  context.mention('eventSource', { nouns: source.nouns });
  context.mention({ kind: 'controller', of: 'eventSource' }, { sort: 'player' });
  return { by: filterOf(source).controller, through: ['effect'] };
}

const onBattlefield = (party: Party): Party => ({ ...party, ref: located(party) });

const causedDeed = oneOf({ discard: 'discard', sacrifice: 'sacrifice' });

/** Events whose sentence begins with something other than the object or the player that they are about. */
export const passiveEvent: Phrase<Occurrence> = rule<Occurrence>(() => [
  phrase`one or more ${optional(counterName)} counters are ${counterChange} ${objectParty}`.to(
    (detail, type, subject, context) => said(onBattlefield(subject), [withAmount(of(type, { detail }))], context),
  ),
  phrase`(a|an) ${optional(counterName)} counter is ${counterChange} ${objectParty}`.to(
    (detail, type, subject, context) => ({
      ...said(onBattlefield(subject), [of(type, { detail })], context),
      perUnit: true,
    }),
  ),
  phrase`the last ${counterName} counter is removed from ${objectParty}`.to((detail, subject, context) =>
    said(subject, [of('removeCounters', { detail, if: is('eventSubject', { not: { counter: detail } }) })], context),
  ),
  phrase`the ${ordinal} ${noun} of a turn is cast`.to((place, { filter, nouns }, context) => {
    const event: EventPattern = { type: 'cast', subject: all(filter) };
    context.mention('eventSubject', { nouns });
    return { on: [{ ...event, if: { kind: 'compare', amount: { kind: 'thisTurn', event }, equals: place } }] };
  }),
  phrase`${damageKind} is dealt to ${anyParty}`.to((kind, subject, context) =>
    said(subject, [withAmount(oncePer('subject', of('damage', kind)))], context),
  ),
  phrase`${numeral} or more ${noun} attack ${optional(anyParty)}`.to((atLeast, each, target, context) => {
    if (target && typeof target.ref !== 'string' && !target.plural) context.refuse('attackers of which');
    mentionAs(context, 'eventSubject', { ref: fitting(each), nouns: each.nouns, plural: true });
    context.thatMuch = 'eventAmount';
    return {
      on: [{ type: 'attack', subject: fitting(each), source: target?.ref }],
      batched: target?.sort === 'player' && !target.plural ? 'player' : true,
      condition: { kind: 'compare', amount: 'eventAmount', atLeast },
    };
  }),
  phrase`${anyParty} become[s] the target of ${objectParty}`.to((subject, source, context) => {
    if (!subject.sort) context.refuse('an object as a target');
    mentionAs(context, 'eventSource', source);
    mentionAs(context, 'eventSubject', subject);
    return { on: [{ type: 'target', subject: located(subject), source: source.ref }] };
  }),
  phrase`${objectParty} counters ${objectParty}`.to((source, subject, context) => {
    const cause = caused(source, context);
    mentionAs(context, 'eventSubject', subject);
    return { on: [{ type: 'counter', subject: subject.ref, ...cause }] };
  }),
  phrase`${objectParty} destroys ${objectParty}`.to((source, subject, context) =>
    said(subject, [of('destroy', caused(source, context))], context),
  ),
  phrase`${objectParty} causes you to ${causedDeed} ${objectParty}`.to((source, detail, subject, context) => ({
    ...said(subject, [of('move', { detail, player: 'you', ...caused(source, context) })], context),
    zone: subject.ref === 'self' && detail === 'discard' ? 'hand' : undefined,
  })),
]);
