import { type Ability, type Cost, type CostChoices, payingLife, sacrificeSelf, tapSelf } from '@uhrwerk/engine/cards';
import { body } from '../effects/body.ts';
import { map, type Phrase, phrase, rule, several } from '../language/index.ts';
import { mana, number } from '../nouns/index.ts';

const cost: Phrase<Cost> = rule(() => [
  map(mana, (symbols, context): Cost => {
    if (symbols.includes('{X}')) context.x = 'x';
    return { kind: 'mana', mana: symbols };
  }),
  phrase`{T}`.as(tapSelf),
  phrase`pay ${number} life`.to(payingLife),
  phrase`sacrifice ~`.to((context) => {
    context.mention('self');
    return sacrificeSelf;
  }),
]);

/** What a player may do while something resolves, after "unless you" or "you may": "pay {2}", "discards a card". */
export const payment: Phrase<CostChoices> = rule<CostChoices>(() => [
  phrase`pay[s] ${mana}`.to((symbols, context) =>
    symbols.includes('{X}') && !context.x ? context.refuse('X without a value') : [[{ kind: 'mana', mana: symbols }]],
  ),
  phrase`pay[s] ${number} life`.to((amount) => [[payingLife(amount)]]),
]);

/** A paragraph about costs: an activated ability, an additional or alternative cost, a change of cost. */
export const costLine: Phrase<readonly Ability[]> = rule(() => [
  phrase`${several(cost, ',')} : ${body}`.to((cost, body) => [{ kind: 'activated', cost, body }]),
]);
