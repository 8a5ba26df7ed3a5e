import { type Duration, is, tapped } from '@uhrwerk/engine/cards';
import { oneOf, type Phrase, phrase, rule } from '../language/index.ts';
import { condition } from './conditions.ts';
import { objects } from './objects.ts';
import { inPassing } from './pronouns.ts';

const onTheBattlefield = { zone: 'battlefield', status: 'there' } as const;

const whileItLasts: Phrase<Duration> = rule<Duration>(() => [
  phrase`for as long as ${objects} remains on the battlefield`.to((what) => ({ while: is(what, onTheBattlefield) })),
  phrase`until ${objects} leaves the battlefield`.to((what) => ({ while: is(what, onTheBattlefield) })),
  phrase`for as long as ${objects} remains tapped`.to((what) => ({ while: is(what, onTheBattlefield, tapped) })),
  phrase`for as long as you control ~ and ~ remains tapped`.to(() => ({
    while: is('self', onTheBattlefield, tapped, { controller: 'you' }),
  })),
  // What is no longer exiled is a new object, which the effect does not know.
  phrase`for as long as (it|they|that card|those cards) remain[s] exiled`.as('forever'),
  phrase`for as long as ${condition}`.to((wanted) => ({ while: wanted })),
]);

export const duration: Phrase<Duration> = rule<Duration>(() => [
  oneOf({
    '(until end of turn|this turn)': 'endOfTurn',
    '(until end of combat|this combat)': 'endOfCombat',
    'until your next turn': 'yourNextTurn',
    'until the end of your next turn': 'endOfYourNextTurn',
    'until your next end step': 'yourNextEndStep',
    'for the rest of the game': 'forever',
  }),
  inPassing(whileItLasts),
]);
