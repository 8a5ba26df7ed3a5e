import { all, type Condition, described, exists, type Filter, is, numberOf, wasKicked } from '@uhrwerk/engine/cards';
import { map, type Phrase, phrase, rule, series } from '../language/index.ts';
import { amount, comparison, counted } from './amounts.ts';
import { aNoun, noun } from './noun.ts';
import { objects } from './objects.ts';
import { adjective, feature } from './qualities.ts';

export const not = (condition: Condition): Condition =>
  condition.kind === 'not' ? condition.condition : { kind: 'not', condition };

const complement: Phrase<Filter> = rule(() => [adjective, map(aNoun, ({ filter }) => filter)]);

const simple: Phrase<Condition> = rule<Condition>(() => [
  phrase`you control ${aNoun}`.to(({ filter }) => exists(all(filter, { controller: 'you' }))),
  phrase`you control no ${noun}`.to(({ filter }) => not(exists(all(filter, { controller: 'you' })))),
  phrase`you control ${comparison} ${noun}`.to((wanted, { filter }) => ({
    kind: 'compare',
    amount: numberOf(all(described(filter, { controller: 'you' }))),
    ...wanted,
  })),
  phrase`there (is|are) ${comparison} ${counted}`.to((wanted, of) => ({
    kind: 'compare',
    amount: numberOf(of),
    ...wanted,
  })),
  phrase`${objects} (is|'s|was) ${complement}`.to((what, filter) => is(what, filter)),
  phrase`${objects} has ${feature}`.to((what, filter) => is(what, filter)),
  phrase`${amount} is ${comparison}`.to((value, wanted) => ({ kind: 'compare', amount: value, ...wanted })),
  phrase`(~|it) was kicked`.as(wasKicked),
  phrase`it's your turn`.as({ kind: 'during', of: 'you' }),
]);

/** What follows "if", "unless" or "as long as". */
export const condition: Phrase<Condition> = rule<Condition>(() => [
  simple,
  map(series(simple, 'and'), (conditions) => ({ kind: 'and', conditions })),
  map(series(simple, 'or [if]'), (conditions) => ({ kind: 'or', conditions })),
]);
