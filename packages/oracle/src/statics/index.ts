import { type Ability, always, type Continuous, entersTapped } from '@uhrwerk/engine/cards';
import { map, type Phrase, phrase, rule } from '../language/index.ts';
import { objects } from '../nouns/index.ts';
import { traits } from './traits.ts';

/** A whole clause without a duration. With "this turn" or "until end of turn" it is an instruction too. */
export const statement: Phrase<readonly Continuous[]> = rule(() => [
  phrase`${objects} ${traits}`.to((subject, said) => said(subject)),
]);

export const staticAbility: Phrase<readonly Ability[]> = rule<readonly Ability[]>(() => [
  phrase`~ enters tapped`.as([always(entersTapped)]),
  map(statement, (effects, context) =>
    context.targets.length > 0 ? context.refuse('a target in a static ability') : effects.map(always),
  ),
]);
