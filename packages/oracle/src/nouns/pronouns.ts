import { bound, type Ref, subtypeOwner } from '@uhrwerk/engine/cards';
import { type Context, later, type Mention, map, type Phrase } from '../language/index.ts';

const isObject = ({ sort, silent }: Mention): boolean => sort !== 'player' && !silent;
const isPlayer = ({ sort, ref, silent }: Mention): boolean =>
  (sort === 'player' || sort === 'either') && ref !== 'you' && !silent;

/** Naming something again makes it the latest. */
function again(context: Context, mention: Mention | undefined, pronoun: string): Ref {
  if (!mention) return context.refuse(`"${pronoun}" stands for nothing`);
  return context.mention(mention.ref, { ...mention, recalled: pronoun, isPool: false });
}

/** A spell speaks of itself as "it" only where there is nothing else. */
export function it(context: Context, fits: (mention: Mention) => boolean = () => true): Ref {
  const isOne = (each: Mention) => isObject(each) && !each.plural && fits(each);
  const other = context.isSpell ? context.recall((each) => isOne(each) && each.ref !== 'self') : undefined;
  return again(context, other ?? context.recall(isOne), 'it');
}

export const them = (context: Context): Ref =>
  again(
    context,
    context.recall((each) => isObject(each) && each.plural === true),
    'them',
  );

const isCreatureWord = (noun: string): boolean =>
  noun === 'creature' || (/^[A-Z]/.test(noun) && subtypeOwner(noun) === 'creature');

/** "That creature" is never the object itself. It is the latest that was called so, or else the latest that may be one. */
export function that(context: Context, nouns: readonly string[], plural: boolean): Ref {
  const fits = (each: Mention) => isObject(each) && each.ref !== 'self' && (each.plural ?? false) === plural;
  const isCalledSo = (each: Mention) => fits(each) && nouns.every((noun) => each.nouns?.includes(noun));
  return again(context, context.recall(isCalledSo) ?? context.recall(fits), `that ${nouns.join(' ')}`);
}

export const thatPlayer = (context: Context): Ref => again(context, context.recall(isPlayer), 'that player');

/** "The sacrificed creature", "cards exiled this way". */
export function thoseThatWere(context: Context, done: string, about?: Omit<Mention, 'ref'>): Ref {
  const mention = context.recall((each) => each.done === done) ?? context.refuse(`nothing was ${done}`);
  return context.mention(mention.ref, { ...mention, silent: false, recalled: undefined, isPool: false, ...about });
}

/** Whether something that is called by the one set of nouns may be called by the other. */
function mayBeAlike(a: readonly string[], b: readonly string[]): boolean {
  for (const place of ['card', 'spell']) if (a.includes(place) !== b.includes(place)) return false;
  if (a.includes('permanent') || b.includes('permanent')) return true;
  return a.some((noun) => b.includes(noun)) || (a.some(isCreatureWord) && b.some(isCreatureWord));
}

/**
 * What "other" sets apart: the latest object of the kind that the text has spoken of, or else the object itself.
 * Where the object itself is of the kind, a mere part of the triggering event does not count.
 */
export function otherThan(context: Context, nouns: readonly string[]): Ref {
  const isOfTheKind = mayBeAlike(context.face.types, nouns);
  const latest = context.recall((each) => {
    if (!isObject(each) || each.done || each.memberOf) return false;
    if (each.ref === 'self') return isOfTheKind;
    if (each.plural && !(typeof each.ref === 'object' && each.ref.kind === 'target')) return false;
    const isEventPart = each.ref === 'eventSubject' || each.ref === 'eventSource';
    return (
      mayBeAlike(each.nouns ?? ['creature'], nouns) && (each.recalled !== undefined || !isEventPart || !isOfTheKind)
    );
  });
  return latest?.ref ?? 'self';
}

/** Within instructions, lets "its" and "that player" stand for each of a group in turn. */
export function mentionMember(context: Context, memberOf: Ref, about: Omit<Mention, 'ref'>): Ref {
  return context.said ? bound(context.bind({ ...about, plural: false, memberOf })) : memberOf;
}

/** The objects that these words name do not become what "it" stands for, unless they are new targets. */
export const inPassing = <Value>(inner: Phrase<Value>): Phrase<Value> =>
  map(later(inner), (meaning, context) => {
    const { mentions, targets } = context;
    const value = meaning(context);
    if (context.mentions === mentions) return value;
    const hasNewTargets = context.targets !== targets;
    const kept = context.mentions.slice(mentions.length).flatMap((each) => {
      if (each.sort === 'player' || hasNewTargets) return each;
      return each.recalled ? { ...each, silent: true, done: undefined } : [];
    });
    context.mentions = [...mentions, ...kept];
    return value;
  });
