import { beginningOf, type EventPattern, type Ref, type Step } from '@uhrwerk/engine/cards';
import { type Context, oneOf, type Phrase, phrase, rule } from '../language/index.ts';
import { players, whose } from '../nouns/index.ts';

export const stepName: Phrase<readonly Step[]> = oneOf<readonly Step[]>({
  '(upkeep[s]|upkeep step[s])': ['upkeep'],
  'draw step[s]': ['draw'],
  '(first|precombat) main phase[s]': ['main1'],
  '(second|postcombat) main phase[s]': ['main2'],
  'main phase[s]': ['main1', 'main2'],
  'combat[s]': ['beginCombat'],
  'declare attackers step': ['attackers'],
  'end step[s]': ['end'],
  'cleanup step': ['cleanup'],
});

const whoseEach: Phrase<Ref> = rule<Ref>(() => [
  oneOf<Ref>({
    '(each|the)': 'players',
    'each of your': 'you',
    "each of enchanted player's": 'host',
    "each other player's": 'opponents',
  }),
  whose,
]);

function beginning(steps: readonly Step[], player: Ref, context: Context): EventPattern[] {
  if (player !== 'you') context.mention('eventPlayer', { sort: 'player' });
  return steps.map((step) => beginningOf(step, player));
}

/** What follows "at". */
export const moment: Phrase<readonly EventPattern[]> = rule<readonly EventPattern[]>(() => [
  phrase`the beginning of ${whoseEach} ${stepName}`.to((player, steps, context) => beginning(steps, player, context)),
  phrase`the beginning of the ${stepName} of ${players}`.to(beginning),
  phrase`the beginning of ${stepName} on ${whoseEach} turn[s]`.to(beginning),
  phrase`[the] end of combat`.as([beginningOf('endCombat', 'players')]),
  phrase`[the] end of combat on ${whoseEach} turn[s]`.to((player, context) =>
    beginning(['endCombat'], player, context),
  ),
]);
