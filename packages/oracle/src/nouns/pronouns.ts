import { among, bound, is, type Ref, union } from '@uhrwerk/engine/cards';
import { type Context, later, type Meaning, type Mention, map, type Phrase } from '../language/index.ts';
import { answersTo, mayBeAlike, mayTurnOutAs } from './kinship.ts';

const isObject = ({ sort, silent }: Mention): boolean => sort !== 'player' && !silent;
const isPlayer = ({ sort, ref, silent }: Mention): boolean =>
  (sort === 'player' || sort === 'either') && ref !== 'you' && !silent;

/** What several choices have picked, one by one. */
function allChosen({ mentions }: Context, since?: Mention): Mention | undefined {
  const later = mentions.slice(since ? mentions.lastIndexOf(since) + 1 : 0);
  const refs = new Set(later.flatMap(({ done, sort, ref }) => (done === 'chosen' && sort !== 'player' ? [ref] : [])));
  return refs.size > 1 ? { ref: union(...refs), plural: true, nouns: later.at(-1)?.nouns, done: 'chosen' } : undefined;
}

/** Naming something again makes it the latest. */
function again(context: Context, mention: Mention | undefined, pronoun: string): Ref {
  if (!mention) return context.refuse(`"${pronoun}" stands for nothing`);
  const meant = mention.isPool ? (allChosen(context, mention) ?? mention) : mention;
  return context.mention(meant.ref, { ...meant, recalled: pronoun, isPool: false, isFaint: false });
}

const GONE = ['discarded', 'sacrificed', 'milled', 'drawn', 'revealed', 'looked at', 'exiled'];

const mayBePermanent = ({ hasEntered, done = '', nouns = [] }: Mention): boolean =>
  hasEntered === true ||
  done === 'chosen' ||
  !(GONE.includes(done) || nouns.includes('card') || nouns.includes('spell'));

/** The latest that fits, but first among the likelier ones. A spell is the last thing that it calls "it". */
function likeliest(context: Context, fits: (mention: Mention) => boolean): Mention | undefined {
  const isLikely = (each: Mention) => fits(each) && !each.isFaint && !(context.isSpell && each.ref === 'self');
  const isAskedAbout = (each: Mention) => each.recalled === 'it' && each === context.mentions.at(-1);
  return (
    (context.wantsPermanent
      ? context.recall((each) => isLikely(each) && (mayBePermanent(each) || isAskedAbout(each)))
      : undefined) ??
    context.recall(isLikely) ??
    context.recall(fits)
  );
}

const isPartner = ({ partner }: Context, { ref, memberOf }: Mention): boolean =>
  partner !== undefined && (ref === partner || memberOf === partner);

export const it = (context: Context, fits: (mention: Mention) => boolean = () => true): Ref =>
  again(
    context,
    likeliest(context, (each) => isObject(each) && !each.plural && !isPartner(context, each) && fits(each)),
    'it',
  );

/** A creature may deal damage to its own controller, but of ~ the text would say "you". */
export function its(context: Context): Ref {
  const own = (inner: Context) => inner.having({ partner: undefined }, () => it(inner));
  return context.partner === 'self' ? context.either(() => it(context), own) : own(context);
}

export const reflexive = (context: Context): Ref =>
  context.having({ partner: undefined }, () =>
    it(context, (each) => !context.subject || each.ref === context.subject || each.memberOf === context.subject),
  );

/** The second of two things that a verb concerns. */
export const besides = <Value>(partner: Ref, meaning: Meaning<Value>, context: Context): Value =>
  context.having({ partner }, meaning);

export const them = (context: Context): Ref =>
  again(context, likeliest(context, (each) => isObject(each) && each.plural === true) ?? severalOf(context), 'them');

/** The objects of a verb that makes sense of permanents. */
export const asPermanents = <Value>(inner: Phrase<Value>): Phrase<Value> =>
  map(later(inner), (meaning, context) => context.having({ wantsPermanent: true }, meaning));

/** "That creature" is never the object itself. It is the latest that was called so, or else the latest that may be one. */
export function that(context: Context, noun: string, plural: boolean): Ref {
  const isSubject = ({ memberOf }: Mention) => memberOf !== undefined && memberOf === context.subject;
  const among = (isMeant: (each: Mention) => boolean) =>
    likeliest(
      context,
      (each) =>
        isObject(each) &&
        each.ref !== 'self' &&
        (each.plural ?? false) === plural &&
        !isSubject(each) &&
        each.ref !== context.partner &&
        isMeant(each),
    );
  const isUnnamed = ({ nouns, done, sort, ref }: Mention) =>
    !nouns && !done && !sort && ref !== 'host' && noun !== 'copy';
  const mention =
    among((each) => each.nouns?.includes(noun) || isUnnamed(each)) ??
    among(({ nouns = [] }) => nouns.some((own) => answersTo(own, noun))) ??
    among(({ nouns = [], isFaint, done }) => !isFaint && done !== 'left' && mayTurnOutAs(nouns, noun)) ??
    (plural ? severalOf(context, noun) : undefined);
  return again(context, mention, `that ${noun}`);
}

/** A plural may stand for single targets together, or for the one card of each player. */
function severalOf(context: Context, noun?: string): Mention | undefined {
  const isTarget = ({ ref }: Mention) => typeof ref === 'object' && ref.kind === 'target';
  const targets = context.mentions.filter((each) => isObject(each) && isTarget(each));
  const refs = [...new Set(targets.map(({ ref }) => ref))];
  if (refs.length > 1) return { ref: union(...refs), plural: true, nouns: targets[0]?.nouns };
  const done =
    allChosen(context) ??
    context.recall(
      (each) =>
        isObject(each) && each.done !== undefined && each.done !== (noun === 'card' ? 'created' : noun && 'left'),
    );
  return done && { ...done, plural: true };
}

export const thatPlayer = (context: Context): Ref => again(context, likeliest(context, isPlayer), 'that player');

/** The owner of what an opponent controls need not be that opponent. */
export const thatOpponent = (context: Context): Ref =>
  again(
    context,
    likeliest(
      context,
      (each) => isPlayer(each) && !(each.isFaint && typeof each.ref === 'object' && each.ref.kind === 'owner'),
    ) ?? likeliest(context, isPlayer),
    'that player',
  );

const NARROWER: Readonly<Record<string, readonly unknown[]>> = {
  returned: ['put into a hand', 'put onto the battlefield'],
  'put into a graveyard': ['destroyed', 'milled', 'sacrificed'],
};

const nowInGraveyard = (of: Ref): Ref => among(of, { if: is({ kind: 'now', of: bound('it') }, { zone: 'graveyard' }) });

/** "The sacrificed creature", "cards exiled this way". */
export function thoseThatWere(context: Context, done: string, about?: Omit<Mention, 'ref'>): Ref {
  const mention =
    (done === 'chosen' && about?.plural
      ? allChosen(
          context,
          context.recall(({ isPool, isFaint }) => isPool === true && !isFaint),
        )
      : undefined) ??
    context.recall((each) => each.done === done || (NARROWER[done]?.includes(each.done) ?? false)) ??
    context.refuse(`nothing was ${done}`);
  if (done === 'chosen' && mention.plural && about?.plural === false) context.refuse('which of the chosen');
  if (done === 'put into a graveyard' && context.recall((each) => each.done === 'discarded'))
    context.refuse('put there in which way');
  // What is destroyed or sacrificed may be exiled instead.
  const mayHaveGoneElsewhere = done === 'put into a graveyard' && mention.done !== done;
  return context.mention(mayHaveGoneElsewhere ? nowInGraveyard(mention.ref) : mention.ref, {
    ...mention,
    silent: false,
    isFaint: false,
    recalled: undefined,
    isPool: false,
    ...about,
  });
}

/**
 * What "other" sets apart: the latest object of the kind that the text has spoken of, or else the object itself.
 * Where the object itself is of the kind, a mere part of the triggering event does not count.
 */
export function otherThan(context: Context, nouns: readonly string[]): Ref {
  const isOfTheKind = mayBeAlike(context.face.types, nouns);
  const ownSubtype = nouns.find((noun) => context.face.subtypes.includes(noun));
  const latest = context.recall((each) => {
    if (ownSubtype && each.ref !== 'self' && !each.nouns?.includes(ownSubtype)) return false;
    if (isObject(each) && each.done === 'chosen') return mayBeAlike(each.nouns ?? ['creature'], nouns);
    if (isObject(each) && each.done === 'created' && nouns.includes('token')) return true;
    if (!isObject(each) || each.done || each.memberOf || each.isFaint) return false;
    if (each.ref === 'self') return isOfTheKind;
    if (each.plural && !(typeof each.ref === 'object' && each.ref.kind === 'target')) return false;
    const isEventPart = each.ref === 'eventSubject' || each.ref === 'eventSource';
    return (
      mayBeAlike(each.nouns ?? ['creature'], nouns) && (each.recalled !== undefined || !isEventPart || !isOfTheKind)
    );
  });
  if (latest) return (latest.done === 'chosen' ? (allChosen(context) ?? latest) : latest).ref;
  const mayBeSelf = isOfTheKind || ownSubtype !== undefined || nouns.includes('spell');
  return mayBeSelf ? 'self' : otherThanEarlier(context, nouns);
}

/** The same outside targets, for which the engine follows the source by itself: what has died is a card by now. */
export function otherThanNow(context: Context, nouns: readonly string[]): Ref {
  const other = otherThan(context, nouns);
  return other === 'self' && context.said && nouns.includes('card') ? { kind: 'now', of: other } : other;
}

/** A source of another kind can't be what is meant: "Create two tokens. Destroy all other creatures." */
function otherThanEarlier(context: Context, nouns: readonly string[]): Ref {
  const earlier = context.said?.length ? context.recall(isObject) : undefined;
  if (earlier?.done === 'revealed') return context.refuse('other than which of them');
  if (earlier) return { kind: 'now', of: earlier.ref };
  if (context.face.subtypes.includes('Aura')) return union('self', 'host');
  return context.isSpell && !nouns.includes('card') ? context.refuse('other than what') : 'self';
}

/** Within instructions, lets "its" and "that player" stand for each of a group in turn. */
export function mentionMember(context: Context, memberOf: Ref, about: Omit<Mention, 'ref'>): Ref {
  if (!context.said) return memberOf;
  const member = context.mention(bound(context.bind()), { ...about, plural: false, memberOf });
  context.members = [...context.members, ...context.mentions.slice(-1)];
  return member;
}

/** The objects that these words name do not become what "it" stands for, unless they are new targets. */
export const inPassing = <Value>(inner: Phrase<Value>): Phrase<Value> =>
  map(later(inner), (meaning, context) => {
    const { mentions, targets } = context;
    const value = context.partner ? context.having({ partner: undefined }, meaning) : meaning(context);
    if (context.mentions === mentions) return value;
    const hasNewTargets = context.targets !== targets;
    const kept = context.mentions.slice(mentions.length).flatMap((each) => {
      if (each.sort === 'player' || hasNewTargets) return each;
      return each.isFaint || each.ref === 'self' || each.ref === 'host' || each.recalled
        ? { ...each, isFaint: true, done: undefined }
        : [];
    });
    context.mentions = [...mentions, ...kept];
    return value;
  });

export const apartFromSubject = <Value>(inner: Phrase<Value>): Phrase<Value> =>
  map(later(inner), (meaning, context) => context.having({ partner: context.subject }, meaning));
