import {
  adapt,
  all,
  amass,
  bolster,
  connive,
  creature,
  detain,
  type Effects,
  earthbend,
  endure,
  explore,
  goad,
  land,
  learn,
  manifest,
  manifestDread,
  monstrosity,
  PREDEFINED_TOKENS,
  populate,
  putCounters,
  takeInitiative,
  venture,
  youControl,
} from '@uhrwerk/engine/cards';
import { type Context, oneOf, optional, type Phrase, phrase, rule } from '../../language/index.ts';
import { choose, number, objects, subtypeWord, things } from '../../nouns/index.ts';
import { subjectOf } from '../lasting.ts';
import { forThosePresent } from '../steps.ts';
import { oneByOne } from './permanents.ts';
import { actorOf } from './results.ts';
import { howOften } from './stack.ts';

const asYou = (context: Context, effects: Effects): Effects =>
  context.actor === 'you' ? effects : context.refuse("another player's keyword action");

const named = (context: Context, ...nouns: string[]): string => context.bind({ nouns });

/** 701. */
export const keywordAction: Phrase<Effects> = rule<Effects>(() => [
  phrase`investigate[s] ${optional(howOften)}`.to((times = 1, context) => {
    const effects: Effects = [
      { kind: 'create', token: PREDEFINED_TOKENS.Clue(), count: 1, player: actorOf(context) },
      { kind: 'signal', what: context.actor, keyword: 'investigate' },
    ];
    return times === 1 ? effects : [{ kind: 'repeat', times, effects }];
  }),
  phrase`amass ${subtypeWord} ${number}`.to(({ name }, count, context) =>
    asYou(context, amass(name, count, named(context, 'Army', 'creature'))),
  ),
  phrase`bolster ${number}`.to((count, context) =>
    asYou(context, bolster(count, context.bind({ nouns: ['creature'], done: 'chosen' }))),
  ),
  phrase`populate`.to((context) => asYou(context, populate(context.bind({ nouns: ['token'], done: 'created' })))),
  phrase`adapt ${number}`.to((count) => [adapt(count)]),
  phrase`monstrosity ${number}`.to((count) => [monstrosity(count)]),
  phrase`learn`.to((context) => asYou(context, learn)),
  // 701.41a
  phrase`support ${number}`.to((max, context) => {
    const among = context.isSpell ? all(creature) : all({ not: { is: 'self' } }, creature);
    return [putCounters(1, '+1/+1', context.target({ among, min: 0, max }, { plural: true, nouns: ['creature'] }))];
  }),
  phrase`earthbend ${number}`.to((count, context) => {
    // "That creature" stays the one that the text has called so.
    const isTaken = context.recall(({ ref, nouns }) => ref === 'eventSubject' && nouns?.includes('creature') === true);
    const nouns = isTaken ? ['land'] : ['land', 'creature'];
    return earthbend(context.target({ among: all(land, youControl) }, { nouns }), count);
  }),
  phrase`blight[s] ${number}`.to((count, context) => [
    putCounters(
      count,
      '-1/-1',
      choose({ among: all(creature, { controller: context.actor }), nouns: ['creature'] }, context),
    ),
  ]),
  phrase`${oneOf({ 'manifest[s]': 'manifest', 'cloak[s]': 'cloak' })} ${things}`.to((how, what, context) => {
    const plural = context.mentions.at(-1)?.plural;
    return [manifest(what, context.actor, how, context.bind({ nouns: ['creature'], plural }))];
  }),
  phrase`manifest[s] dread`.to((context) => manifestDread(context.actor, named(context, 'creature'))),
  phrase`venture[s] into the dungeon`.to(({ actor }) => [venture(actor)]),
  phrase`take[s] the initiative`.to(({ actor }) => [takeInitiative(actor)]),
  phrase`goad ${objects}`.to((what, context) => forThosePresent(what, goad, context)),
  phrase`detain ${objects}`.to((what, context) => forThosePresent(what, detain, context)),
  phrase`unlock a locked door of ${things}`.to((what) => [{ kind: 'unlock', what }]),
]);

/** Those that a permanent does. */
export const objectKeywordAction: Phrase<Effects> = rule<Effects>(() => [
  phrase`explore[s] ${optional(rule(() => [phrase`again`.as(1), phrase`${number} times`]))}`.to((times = 1, context) =>
    oneByOne(
      subjectOf(context),
      (one) => (times === 1 ? explore(one) : [{ kind: 'repeat', times, effects: explore(one) }]),
      context,
    ),
  ),
  phrase`connive[s] ${optional(number)}`.to((count = 1, context) =>
    oneByOne(subjectOf(context), (one) => connive(one, count), context),
  ),
  phrase`endure[s] ${number}`.to((count, context) => [endure(subjectOf(context), count)]),
]);
