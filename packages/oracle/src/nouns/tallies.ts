import {
  type Amount,
  all,
  among,
  bound,
  creature,
  numberOf,
  type Ref,
  type Trait,
  timesKicked,
  union,
} from '@uhrwerk/engine/cards';
import { keywordTally } from '../keywords/actions.ts';
import { later, map, oneOf, optional, type Phrase, phrase, rule, series, withWords } from '../language/index.ts';
import { soMuchAs } from './amounts.ts';
import { involving, pastAction, pastEvent } from './history.ts';
import { noun, placed } from './noun.ts';
import { noted, numeral, plus, thatMuch } from './numbers.ts';
import { anyObject, doneThisWay, fitting, linkedCards, narrowed, objects, participle, whoseObject } from './objects.ts';
import { playerState } from './player-conditions.ts';
import { players } from './players.ts';
import { inPassing, them, thoseThatWere } from './pronouns.ts';
import { color, counterName } from './vocabulary.ts';
import { place } from './zones.ts';

export const everythingOf = (controller: Ref): Ref => all({ controller });

const described: Phrase<Ref> = rule<Ref>(() => [
  doneThisWay,
  linkedCards,
  phrase`${noun} that ${pastEvent} this turn`.to((each, event, context) => {
    const involvement = event(fitting(each));
    return each.filter.controller && involvement.event.to === 'battlefield'
      ? context.refuse('only those that are still there')
      : involving(involvement);
  }),
  map(noun, (each, context) => all(placed(each, context))),
  phrase`${noun} among (them|those cards)`.to(({ filter }, context) => narrowed(them(context), filter)),
  phrase`[of] (them|those cards|those creatures|those permanents)`.to(them),
  phrase`the ${participle} (cards|creatures)`.to((done, context) => thoseThatWere(context, done, { plural: true })),
  phrase`${noun} [that] (you've|you) cast this turn`.to(({ filter }) =>
    involving({ event: { type: 'cast', player: 'you', subject: all(filter) }, part: 'subject' }),
  ),
  phrase`${noun} put into ${place} from the battlefield this turn`.to((each, { zone, owner }) =>
    involving({
      event: { type: 'move', from: 'battlefield', to: zone, subject: all(each.filter, { owner }) },
      part: 'subject',
    }),
  ),
  phrase`${noun} (you own in exile and in your graveyard|in your graveyard and you own in exile)`.to(({ filter }) =>
    union(all(filter, { zone: 'exile', owner: 'you' }), all(filter, { zone: 'graveyard', owner: 'you' })),
  ),
]);

/** Objects that are only counted. */
export const counted: Phrase<Ref> = rule(() => [
  map(withWords(inPassing(described)), ({ value, words }, context) =>
    context.mention(value, { plural: true, isFaint: true, nouns: words.map((word) => word.replace(/s$/, '')) }),
  ),
]);

export const trait: Phrase<Trait> = oneOf<Trait>({
  'card type[s]': 'types',
  '[different] color[s]': 'colors',
  'creature type[s]': 'creatureTypes',
  'basic land type[s]': 'basicLandTypes',
  '[different] mana value[s]': 'manaValue',
  'different power[s]': 'power',
  'different name[s]': 'name',
});

const spentOn = rule(() => [phrase`[that was] spent to cast ${objects}`]);

export const manaSpent: Phrase<Amount> = rule<Amount>(() => [
  phrase`mana ${inPassing(spentOn)}`.to((of) => ({ kind: 'spent', mana: 'all', of })),
  phrase`${oneOf({ '{W}': 'W', '{U}': 'U', '{B}': 'B', '{R}': 'R', '{G}': 'G', '{C}': 'C', '{S}': 'snow' })} ${inPassing(spentOn)}`.to(
    (mana, of) => ({ kind: 'spent', mana, of }),
  ),
]);

const group = oneOf<Ref>({ 'opponent[s]': 'opponents', 'of your opponents': 'opponents', 'player[s]': 'players' });

/** "Opponent who lost life this turn". */
export const playersWho: Phrase<Ref> = rule<Ref>(() => [
  phrase`${group} (who|that) ${later(playerState)}`.to((of, state, context) => ({
    kind: 'those',
    of,
    if: context.having({ mentions: [...context.mentions, { ref: bound('it'), sort: 'player' }] }, state)(bound('it')),
  })),
]);

const single: Phrase<Amount> = rule<Amount>(() => [
  map(counted, numberOf),
  pastAction,
  phrase`${optional(counterName)} counter[s] (on|among) ${anyObject}`.to((counter, of) => ({
    kind: 'counters',
    counter,
    of,
  })),
  phrase`${counterName} counter[s] ${players} (has|have)`.to((counter, of) => ({ kind: 'counters', counter, of })),
  phrase`${optional(counterName)} counter[s] removed this way`.to((_, context) => {
    const ref = context.recall(({ done }) => done === 'removed')?.ref;
    return typeof ref === 'object' && ref.kind === 'bound' ? noted(ref.name) : context.refuse('nothing was removed');
  }),
  phrase`${trait} among ${counted}`.to((trait, of) => ({ kind: 'distinct', trait, of })),
  phrase`differently named ${counted}`.to((of) => ({ kind: 'distinct', trait: 'name', of })),
  phrase`${color} mana symbol[s] in the mana cost[s] of ${objects}`.to((each, of) => ({
    kind: 'symbols',
    colors: [each],
    of,
  })),
  phrase`color[s] of mana ${spentOn}`.to((of) => ({ kind: 'spent', mana: 'colors', of })),
  manaSpent,
  keywordTally,
  phrase`creature[s] in your party`.to(() => ({ kind: 'party', of: among(everythingOf('you'), creature) })),
  phrase`time[s] (~|it|he|she) was kicked`.to(() => timesKicked),
  phrase`(opponent[s]|opponent[s] you have)`.as(numberOf('opponents')),
  phrase`player`.as(numberOf('players')),
  map(playersWho, numberOf),
  phrase`1 damage prevented this way`.to((context) =>
    context.recall(({ done }) => done === 'prevented') ? 'eventAmount' : context.refuse('nothing was prevented'),
  ),
  phrase`flip[s] you won`.to((context) => soMuchAs('flips won', context)),
  phrase`1 life (lost|they lost) this way`.to((context) => soMuchAs('lost life', context)),
  phrase`1 life you gained`.to(thatMuch),
  phrase`of ${whoseObject} colors`.to((of) => ({ kind: 'distinct', trait: 'colors', of })),
  phrase`${trait} ${objects} has`.to((trait, of) => ({ kind: 'distinct', trait, of })),
  phrase`kind[s] of counter[s] (on|among) ${anyObject}`.to((of) => ({ kind: 'distinct', trait: 'counters', of })),
  phrase`${group} dealt damage this way`.to((players, context) =>
    numberOf({
      kind: 'except',
      of: players,
      but: { kind: 'except', of: players, but: thoseThatWere(context, 'dealt damage', { silent: true }) },
    }),
  ),
]);

/** What follows "for each" or "the number of". */
export const tally: Phrase<Amount> = rule<Amount>(() => [
  inPassing(single),
  map(series(inPassing(single), 'and (each|for each)'), (each) => plus(...each)),
  phrase`${inPassing(single)} beyond the first`.to((many) => ({
    kind: 'either',
    if: { kind: 'compare', amount: many, atLeast: 1 },
    yes: plus(many, -1),
    no: 0,
  })),
]);

/** "For each Elf you control". */
export const forEach: Phrase<Amount> = rule<Amount>(() => [
  phrase`for each ${tally}`,
  phrase`for every ${numeral} ${tally}`.to((by, of) => ({ kind: 'quotient', of, by, round: 'down' })),
]);
