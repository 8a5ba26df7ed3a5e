import type { EventPattern, Ref } from '@uhrwerk/engine/cards';
import type { Context } from '../language/index.ts';
import { anyOfThem, type Occurrence, type TriggerCondition } from './occurrence.ts';
import { mentionAs, type Party, type Role } from './parties.ts';

/** What a verb says of the object that is its subject, which is the event's unless `role` says otherwise. */
export type Verb = (subject: Party, context: Context) => TriggerCondition & { readonly role?: Role };

export const plain =
  (pattern: (subject: Ref) => EventPattern): Verb =>
  ({ ref, plural }) => ({ on: [pattern(ref)], batched: plural || undefined });

export const of = (type: EventPattern['type'], parts?: Omit<EventPattern, 'type'>): Verb =>
  plain((subject) => ({ type, subject, ...parts }));

/** The verb has an object, which is this part of the event. */
export const withOther =
  (role: Role, other: Party, verb: Verb): Verb =>
  (subject, context) => {
    mentionAs(context, role, other);
    return verb(subject, context);
  };

export const withAmount =
  (verb: Verb): Verb =>
  (subject, context) => {
    context.thatMuch = 'eventAmount';
    return verb(subject, context);
  };

export const oncePer =
  (part: 'subject' | 'source', verb: Verb): Verb =>
  (subject, context) => ({ ...verb(subject, context), batched: subject.plural || part });

/** The subject comes last, so that "it" finds it, but leaves "that creature" to another creature. */
export function said(subject: Party, verbs: readonly Verb[], context: Context): Occurrence {
  const before = context.mentions.length;
  const each = verbs.map((one) => one(subject, context));
  const roles = new Set(each.map(({ role = 'eventSubject' }) => role));
  const taken = context.mentions.slice(before).flatMap(({ nouns = [] }) => nouns);
  const nouns = subject.nouns?.filter((name) => !taken.includes(name));
  const [role = 'eventSubject'] = roles;
  if (roles.size === 1) mentionAs(context, role, { ...subject, nouns });
  else if (typeof subject.ref === 'string') context.mention(subject.ref, { nouns });
  if (subject.plural) context.thatMuch ??= 'eventAmount';
  return anyOfThem(each.map(({ role, ...trigger }) => trigger));
}
