import {
  type Amount,
  airbend,
  all,
  among,
  bound,
  COLORS,
  type Condition,
  discover,
  type Effects,
  exists,
  type Filter,
  fateseal,
  has,
  incubate,
  is,
  modify,
  non,
  numberOf,
  paired,
  protection,
  suspect,
  timeTravel,
  untilEndOfTurn,
  vote,
  votesFor,
  wasPaid,
  youControl,
} from '@uhrwerk/engine/cards';
import { subjectOf } from '../effects/lasting.ts';
import { howOften } from '../effects/verbs/stack.ts';
import { type Context, oneOf, optional, type Phrase, phrase, rule, series, token } from '../language/index.ts';
import { aNoun, mana, noun, number, objects, plus, them, things } from '../nouns/index.ts';
import { quality } from './qualities.ts';
import { asCast } from './whole-face.ts';

const repeated = (times: Amount | undefined, effects: Effects): Effects =>
  times ? [{ kind: 'repeat', times, effects }] : effects;

const DEVOURED = bound('devoured');

const word = token((text) => (/^[a-z]{3,}$/.test(text) ? text : undefined));

/** The keyword actions that come with a designation, a permission or a vote (701). */
export const designatingVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`incubate[s] ${number} ${optional(howOften)}`.to((count, times, { actor }) =>
    repeated(times, [incubate(actor, count)]),
  ),
  phrase`discover[s] ${number}`.to((count, { actor }) => discover(actor, count)),
  phrase`airbend ${things}`.to((what) => airbend(what)),
  phrase`suspect ${things}`.to((what) => [suspect(what)]),
  phrase`fateseal ${number}`.to(fateseal),
  phrase`time travel ${optional(howOften)}`.to((times) => repeated(times, timeTravel)),
  phrase`change the target of ${objects}`.to((what) => [{ kind: 'retarget', what, must: true }]),
  phrase`change (a|the) target of ${objects} to ${objects}`.to((what, to) => [{ kind: 'retarget', what, to }]),
  phrase`starting with you, each player votes for ${series(word, 'or')}`.to((words, context) => {
    context.mention(bound('voter'), { silent: true, done: 'voted', nouns: words });
    return vote(words);
  }),
]);

/** What `context.subject` becomes. */
export const designatedVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`become[s] ${oneOf({ prepared: 'prepare', unprepared: 'unprepare' })}`.to((kind, context) => [
    { kind, what: subjectOf(context) },
  ]),
  phrase`gain[s] protection from ${quality} or from the color of your choice until end of turn`.to((named, context) => {
    const from = (filters: readonly Filter[]) =>
      untilEndOfTurn(modify(subjectOf(context), has(filters.map(protection))));
    const colors = COLORS.map((color) => [color, [from([{ color }])]]);
    return [
      { kind: 'option', options: { ...Object.fromEntries(colors), [String(named[0]?.type ?? 'C')]: [from(named)] } },
    ];
  }),
  phrase`(is|'s|are|become|becomes) no longer suspected`.to((context) => [
    { kind: 'unmark', what: subjectOf(context), mark: 'suspected' },
  ]),
]);

function ballot(choice: string, context: Context): readonly string[] {
  const words = context.recall(({ done }) => done === 'voted')?.nouns;
  return words?.includes(choice) ? words : context.refuse('a vote for what');
}

/** What follows "for each" or "the number of". */
export const keywordTally: Phrase<Amount> = rule<Amount>(() => [
  phrase`${word} vote[s]`.to((choice, context) => ballot(choice, context) && votesFor(choice)),
  phrase`${noun} it devoured`.to(({ filter }) => numberOf(among(DEVOURED, filter))),
  phrase`time[s] ~ has mutated`.as({ kind: 'mutations' }),
  phrase`({E}|mana|life) paid this way`.to((context) =>
    context.recall(({ done }) => done === 'paid') ? 'x' : context.refuse('nothing was paid'),
  ),
  phrase`mana from ${aNoun} [that was] spent to cast ${objects}`.to(({ filter }, of, context) =>
    typeof of === 'object' && of.kind === 'all'
      ? context.refuse('spent on which of them')
      : { kind: 'spent', mana: 'all', from: filter, of },
  ),
]);

const paidAs = (label: string, context: Context): Condition => {
  const ref = context.recall(({ done }) => done === label)?.ref;
  return typeof ref === 'object' && ref.kind === 'bound' ? wasPaid(ref.name) : context.refuse('which cost');
};

const tribute: Condition = is('self', non({ marked: 'tribute' }));

export const keywordCondition: Phrase<Condition> = rule<Condition>(() => [
  phrase`(~'s additional cost was paid|evidence was collected)`.as(wasPaid('additional')),
  phrase`${aNoun} was beheld`.as(wasPaid('additional')),
  phrase`(~|it) was kicked with its ${mana} kicker`.to((symbols, context) => paidAs(`kicker ${symbols}`, context)),
  phrase`the ${mana} cost was paid`.to((symbols, context) => paidAs(`alternative ${symbols}`, context)),
  phrase`you controlled ${aNoun} as you cast ~`.to(({ filter }) => asCast(exists(all(filter, youControl)))),
  phrase`you revealed ${aNoun} or controlled ${aNoun} as you cast ~`.to((_, { filter }) => ({
    kind: 'or',
    conditions: [wasPaid('additional'), asCast(exists(all(filter, youControl)))],
  })),
  phrase`you revealed ${aNoun} or chose ${aNoun} as you cast ~`.as(wasPaid('additional')),
  phrase`${objects} (is|'s) paired with (a|another) creature`.to((what, context) => {
    context.mention({ kind: 'pairedWith', of: what }, { nouns: ['creature'] });
    return is(what, paired);
  }),
  phrase`it devoured a creature`.as(exists(DEVOURED)),
  phrase`any of (them|those cards) remain exiled`.to((context) =>
    is({ kind: 'now', of: them(context) }, { zone: 'exile', status: 'there' }),
  ),
  phrase`tribute wasn't paid`.to((context) => context.mention('self') && tribute),
  phrase`a spell was warped this turn`.as({
    kind: 'compare',
    amount: { kind: 'thisTurn', event: { type: 'cast', subject: { kind: 'all', filter: { paid: 'warp' } } } },
    atLeast: 1,
  }),
  phrase`mana from ${aNoun} was spent to cast ${objects}`.to(({ filter }, of) => ({
    kind: 'compare',
    amount: { kind: 'spent', mana: 'all', from: filter, of },
    atLeast: 1,
  })),
  phrase`${word} gets more votes ${optional(phrase`or the vote is tied`.as(true))}`.to((choice, orTied, context) => {
    const [other = '', third] = ballot(choice, context).filter((each) => each !== choice);
    if (third) context.refuse('more votes than which');
    return { kind: 'compare', amount: votesFor(choice), atLeast: plus(votesFor(other), orTied ? 0 : 1) };
  }),
]);
