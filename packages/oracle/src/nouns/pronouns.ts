import type { Ref } from '@uhrwerk/engine/cards';
import type { Context, Mention } from '../language/index.ts';

const isObject = ({ sort }: Mention): boolean => sort !== 'player';
const isPlayer = ({ sort, ref }: Mention): boolean => (sort === 'player' || sort === 'either') && ref !== 'you';

/** Naming something again makes it the latest. */
function again(context: Context, mention: Mention | undefined, pronoun: string): Ref {
  return mention ? context.mention(mention.ref, mention) : context.refuse(`"${pronoun}" stands for nothing`);
}

export const it = (context: Context, fits: (mention: Mention) => boolean = () => true): Ref =>
  again(
    context,
    context.recall((each) => isObject(each) && !each.plural && fits(each)),
    'it',
  );

export const them = (context: Context): Ref =>
  again(
    context,
    context.recall((each) => isObject(each) && each.plural === true),
    'them',
  );

/** "That creature" is never the object itself. It is the latest that was called so, or else the latest of all. */
export function that(context: Context, nouns: readonly string[], plural: boolean): Ref {
  const fits = (each: Mention) => isObject(each) && each.ref !== 'self' && (each.plural ?? false) === plural;
  const isCalledSo = (each: Mention) => fits(each) && nouns.every((noun) => each.nouns?.includes(noun));
  return again(context, context.recall(isCalledSo) ?? context.recall(fits), `that ${nouns.join(' ')}`);
}

export const thatPlayer = (context: Context): Ref => again(context, context.recall(isPlayer), 'that player');

/** "The sacrificed creature", "cards exiled this way". */
export const thoseThatWere = (context: Context, done: string): Ref =>
  again(
    context,
    context.recall((each) => each.done === done),
    done,
  );
