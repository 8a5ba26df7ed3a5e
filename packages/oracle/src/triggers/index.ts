import { type Ability, attacks, dies, type EventPattern, enters } from '@uhrwerk/engine/cards';
import { body } from '../effects/body.ts';
import { oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { condition } from '../nouns/index.ts';

export interface TriggerCondition {
  readonly on: readonly EventPattern[];
  readonly batched?: true;
}

/** From "when", "whenever" or "at" to the comma. It mentions the parts of the event. Delayed triggers use it too. */
export const triggerCondition: Phrase<TriggerCondition> = rule(() => [
  phrase`(when|whenever) ~ ${oneOf({ enters, dies, attacks })}`.to((event, context) => ({
    on: [event(context.mention('self'))],
  })),
]);

export const triggeredAbility: Phrase<readonly Ability[]> = rule(() => [
  phrase`${triggerCondition} , ${optional(phrase`if ${condition} ,`)} ${body}`.to((trigger, condition, body) => [
    { kind: 'triggered', ...trigger, condition, body },
  ]),
]);
