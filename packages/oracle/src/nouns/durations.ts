import type { Duration } from '@uhrwerk/engine/cards';
import { oneOf, type Phrase, rule } from '../language/index.ts';

export const duration: Phrase<Duration> = rule<Duration>(() => [
  oneOf({
    '(until end of turn|this turn)': 'endOfTurn',
    '(until end of combat|this combat)': 'endOfCombat',
    'until your next turn': 'yourNextTurn',
  }),
]);
