import {
  among,
  BASIC_LAND_TYPES,
  bound,
  CARD_TYPES,
  COLORS,
  CREATURE_TYPES,
  type Effects,
  type NameEffect,
  PERMANENT_TYPES,
  SUBTYPES,
  subtypeOwner,
  union,
} from '@uhrwerk/engine/cards';
import { listOf, map, oneOf, optional, type Phrase, phrase, rule, series } from '../../language/index.ts';
import {
  aNoun,
  cardType,
  choose,
  color,
  counted,
  mixedTargets,
  noted,
  numeral,
  picked,
  subtypeWord,
  targetObjects,
  targetPlayers,
} from '../../nouns/index.ts';
import { step } from '../steps.ts';
import { actorOf } from './results.ts';

type Value = Pick<NameEffect, 'what' | 'options' | 'type' | 'notType'>;

const value: Phrase<Value> = rule<Value>(() => [
  oneOf<Value>({
    'a color': { what: 'color' },
    'a creature type': { what: 'creatureType' },
    'a basic land type': { what: 'name', options: Object.keys(BASIC_LAND_TYPES) },
    'a card name': { what: 'name' },
  }),
  phrase`(a|an) ${cardType} card name`.to(({ name }) => ({ what: 'name', type: name })),
  phrase`a nonland card name`.as({ what: 'name', notType: 'land' }),
  phrase`a color other than ${color}`.to((but) => ({ what: 'color', options: COLORS.filter((each) => each !== but) })),
  map(series(color, 'or'), (options) => ({ what: 'color', options })),
  phrase`a creature type other than ${subtypeWord}`.to(({ name }) => ({
    what: 'name',
    options: CREATURE_TYPES.filter((each) => each !== name),
  })),
  phrase`a land type`.to(() => ({ what: 'name', options: SUBTYPES.filter((each) => subtypeOwner(each) === 'land') })),
]);

const range: Phrase<readonly [number, number]> = rule<readonly [number, number]>(() => [
  phrase`a number between ${numeral} and ${numeral}`.to((min, max) => [min, max]),
  map(series(numeral, 'or'), ([first = 0, ...rest], context) =>
    rest.every((each, index) => each === first + index + 1)
      ? [first, first + rest.length]
      : context.refuse('numbers with gaps'),
  ),
]);

const cardTypes = rule<readonly string[]>(() => [
  oneOf({ 'a card type': CARD_TYPES, 'a permanent type': PERMANENT_TYPES }),
  map(series(cardType, 'or'), (each) => each.map(({ name }) => name)),
]);

const targets = rule(() => [targetObjects, targetPlayers, mixedTargets]);

export const choosingVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`choose[s] ${value}`.to((what, context) =>
    context.members.some(({ ref }) => ref === context.actor)
      ? context.refuse('a choice that is kept for each player')
      : [{ kind: 'name', ...what, player: actorOf(context) }],
  ),
  phrase`choose ${oneOf({ 'an opponent': 'opponent', 'a player': 'player' })}`.to((what, context) => {
    context.mention('chosenPlayer', { sort: 'player', done: 'chosen' });
    return [{ kind: 'name', what, player: actorOf(context) }];
  }),
  phrase`choose ${oneOf({ 'an opponent': 'opponents', 'a player': 'players' })} at random`.to((among, context) => {
    choose({ among, random: true, sort: 'player' }, context);
    return [];
  }),
  phrase`choose ${listOf(targets, 'and')}`.to((each, context) => {
    const about = context.recall(({ ref }) => ref === each[0]);
    if (each.length > 1) context.mention(union(...each), { plural: true, nouns: about?.nouns, done: 'chosen' });
    else if (about) context.mention(about.ref, { ...about, done: 'chosen' });
    return [];
  }),
  phrase`choose[s] ${picked}`.as([]),
  phrase`choose[s] ${range} ${optional(phrase`at random`.as(true))}`.to(([min, max], random, context) => {
    const as = context.bind();
    context.thatMuch = noted(as);
    return [{ kind: 'number', player: actorOf(context), min, max, random, isKept: true, as }];
  }),
  phrase`choose[s] ${cardTypes}`.to((options, context) => {
    if (!context.isSpell) context.refuse('a card type for other abilities');
    context.bind({ done: 'card type', silent: true });
    return [{ kind: 'name', what: 'name', options, player: actorOf(context) }];
  }),
  // One permanent may be chosen for several of its types.
  phrase`choose[s] from among the ${counted} ${series(aNoun, 'and')}`.to((group, each, context) => {
    const as = context.bind();
    const pool = context.mention(bound(as), { silent: true, isPool: true });
    const choices = each.flatMap(({ filter, nouns }) =>
      step(() => {
        choose({ among: among(pool, filter), nouns }, context);
        return [];
      }, context),
    );
    return [{ kind: 'remember', what: group, as }, ...choices];
  }),
]);
