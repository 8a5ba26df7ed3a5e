import { type Condition, type Ref, STEPS, type Step } from '@uhrwerk/engine/cards';
import { listOf, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { priorCondition } from './changes.ts';

/** From the one step up to the other, without it. */
const between = (first: Step, end: Step): Step[] => STEPS.slice(STEPS.indexOf(first), STEPS.indexOf(end));

const whoseTurn = oneOf<Ref>({ '(your|their)': 'you', "(an|each) opponent's": 'opponents', '(any|the)': 'players' });

const stepsNamed = oneOf<readonly Step[]>({
  'upkeep [step]': ['upkeep'],
  'draw step': ['draw'],
  'main phase': ['main1', 'main2'],
  'declare attackers step': ['attackers'],
  'declare blockers step': ['blockers'],
  'end of combat step': ['endCombat'],
  'end step': ['end'],
});

const during = (of?: Ref, steps?: readonly Step[]): Condition => ({
  kind: 'during',
  ...(of && of !== 'players' && { of }),
  ...(steps && { steps }),
});

/** 506.7. */
const limit = oneOf<readonly Step[]>({
  'before attackers are declared': between('untap', 'attackers'),
  'before blockers are declared': between('untap', 'blockers'),
  'before combat': between('untap', 'beginCombat'),
  'before the combat damage step': between('untap', 'firstStrike'),
  'before the end of combat step': between('untap', 'endCombat'),
  'before the end step': between('untap', 'end'),
  'after blockers are declared': STEPS.slice(STEPS.indexOf('blockers')),
  'after combat': STEPS.slice(STEPS.indexOf('main2')),
});

const COMBAT = between('beginCombat', 'main2');

/** When something may be cast or activated. */
export const timing: Phrase<Condition> = rule<Condition>(() => [
  phrase`during ${whoseTurn} turn ${optional(phrase`[,] ${limit}`)}`.to((of, steps) => during(of, steps)),
  phrase`during ${whoseTurn} ${stepsNamed}`.to((of, steps) => during(of, steps)),
  phrase`during combat ${optional(phrase`on ${whoseTurn} turn`)} ${optional(limit)}`.to((of, steps) =>
    during(of, steps ? COMBAT.filter((step) => steps.includes(step)) : COMBAT),
  ),
  phrase`during turns other than yours`.as(during('opponents')),
  phrase`${limit}`.to((steps) => during(undefined, steps)),
]);

/** What follows "only". */
export const proviso: Phrase<Condition> = rule<Condition>(() => [
  timing,
  phrase`if you've been attacked this step`.as({
    kind: 'compare',
    amount: { kind: 'thisTurn', event: { type: 'attack', source: 'you' } },
    atLeast: 1,
  }),
  phrase`if ${priorCondition}`,
]);

export const allOf = (conditions: readonly Condition[]): Condition =>
  conditions.length === 1 ? (conditions[0] as Condition) : { kind: 'and', conditions };

export const provisos: Phrase<Condition> = rule(() => [phrase`${listOf(phrase`only ${proviso}`, 'and')}`.to(allOf)]);
