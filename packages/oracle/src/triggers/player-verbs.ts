import type { EventPattern, Ref } from '@uhrwerk/engine/cards';
import { type Context, contains } from '../language/index.ts';
import { anyOfThem, type Occurrence, type TriggerCondition } from './occurrence.ts';
import { mentionAs, type Party } from './parties.ts';

/** What a verb says of the player who is its subject. */
export type PlayerVerb = (player: Ref, context: Context) => Occurrence;

/** The same for a verb that still lacks its object. */
export type Transitive = (player: Ref, subject: Ref) => TriggerCondition;

export const does =
  (type: EventPattern['type'], parts?: Omit<EventPattern, 'type'>) =>
  (player: Ref, subject?: Ref): TriggerCondition => ({ on: [{ type, subject, player, ...parts }] });

export const causes =
  (type: EventPattern['type'], parts?: Omit<EventPattern, 'type'>): Transitive =>
  (by, subject) => ({ on: [{ type, subject, by, ...parts }] });

export const withObject =
  (verbs: readonly Transitive[], object: Party): PlayerVerb =>
  (player, context) => {
    mentionAs(context, 'eventSubject', object);
    if (object.plural) context.thatMuch = 'eventAmount';
    const trigger = anyOfThem(verbs.map((verb) => verb(player, object.ref)));
    // 107.3e
    if (contains(object.ref, 'X')) context.x = { kind: 'xOf', of: 'eventSubject' };
    // A card that is cycled is not cast, so the X of its mana cost has no value.
    if (trigger.on.some(({ detail }) => detail === 'cycling'))
      context.x = context.face.manaCost?.includes('{X}') ? undefined : (context.x ?? 'eventAmount');
    return object.plural ? { ...trigger, batched: 'player' } : trigger;
  };

export const withAmount =
  (verb: (player: Ref) => TriggerCondition, batched?: 'player'): PlayerVerb =>
  (player, context) => {
    context.thatMuch = 'eventAmount';
    return { ...verb(player), batched };
  };

export const intransitive =
  (type: EventPattern['type'], parts?: Omit<EventPattern, 'type'>): PlayerVerb =>
  (player) =>
    does(type, parts)(player);
