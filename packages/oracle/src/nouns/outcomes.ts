import { bound, type Comparison, type Condition, exists, type Filter, numberOf } from '@uhrwerk/engine/cards';
import { type Context, map, nodesIn, oneOf, type Phrase, phrase, rule } from '../language/index.ts';
import { excess, quantity } from './amounts.ts';
import { involving, pastEvent } from './history.ts';
import { compared, not } from './logic.ts';
import { aNoun, type Noun, noun } from './noun.ts';
import { noted } from './numbers.ts';
import { fitting, narrowed, objects, participle } from './objects.ts';
import { thoseThatWere } from './pronouns.ts';

/** "A", "another" or so many. */
interface Some {
  readonly wanted: Comparison;
  readonly what: Noun;
}

export const some: Phrase<Some> = rule<Some>(() => [
  map(aNoun, (what) => ({ wanted: { atLeast: 1 }, what })),
  phrase`${quantity} ${noun}`.to((wanted, what) => ({ wanted, what })),
]);

const activeParticiple = oneOf({
  'discard[ed|s]': 'discarded',
  'exile[d|s]': 'exiled',
  'sacrifice[d|s]': 'sacrificed',
  'mill[ed|s]': 'milled',
  'reveal[ed|s]': 'revealed',
  '(draw|draws|drew)': 'drawn',
  'return[ed|s]': 'returned',
});

function thisWay({ wanted, what }: Some, done: string, context: Context): Condition {
  const those = narrowed(thoseThatWere(context, done), what.filter);
  context.mention(those, { nouns: what.nouns, plural: what.plural });
  return compared(numberOf(those), wanted);
}

function won(context: Context): Condition {
  const ref = context.recall(({ done }) => done === 'won')?.ref;
  return typeof ref === 'object' && ref.kind === 'bound'
    ? compared(noted(ref.name), { atLeast: 1 })
    : context.refuse('won what');
}

const whichCard = rule<Filter>(() => [phrase`(the card|it|that card)`.as({}), map(aNoun, ({ filter }) => filter)]);
const whither = oneOf({ '(into|to) your hand': 'hand', 'onto the battlefield': 'battlefield' });

const wasPut: Phrase<Condition> = rule(() => [
  phrase`${whichCard} ${whither} [this way]`.to((filter, zone, context) => {
    const moves = nodesIn(context.said, ({ kind, to }) => kind === 'move' && to === zone);
    const { as } = moves.at(-1) ?? context.refuse('nothing was put there');
    return exists(narrowed(bound(as as string), filter));
  }),
]);

/** What the instructions so far, or this turn's events, have come to. */
export const aboutEvents: Phrase<Condition> = rule<Condition>(() => [
  phrase`you win [the flip]`.to(won),
  phrase`you lose the flip`.to((context) => not(won(context))),
  phrase`${some} (is|are|was|were) ${participle} this way`.to(thisWay),
  phrase`${some} die[s] this way`.to((many, context) => thisWay(many, 'put into a graveyard', context)),
  phrase`(you|they|that player|the player) ${activeParticiple} ${some} this way`.to((done, many, context) =>
    thisWay(many, done, context),
  ),
  phrase`${objects} dies this way`.to((_, context) =>
    exists(thoseThatWere(context, 'put into a graveyard', { silent: true })),
  ),
  phrase`${objects} (is|was) ${participle} this way`.to((_, done, context) =>
    exists(thoseThatWere(context, done, { silent: true })),
  ),
  phrase`${some} ${pastEvent} this turn`.to(({ wanted, what }, event) =>
    compared(numberOf(involving(event(fitting(what)))), wanted),
  ),
  phrase`you (put|returned) ${wasPut}`,
  phrase`you (don't|didn't) put ${wasPut}`.to(not),
  phrase`you (don't|didn't) draw a card this way`.to((context) =>
    not(exists(thoseThatWere(context, 'drawn', { silent: true }))),
  ),
  phrase`excess damage (was|is) dealt [to that creature|to it|to that permanent|to a permanent] this way`.to(
    (context) => {
      context.thatMuch = excess(context);
      return compared(context.thatMuch, { atLeast: 1 });
    },
  ),
]);
