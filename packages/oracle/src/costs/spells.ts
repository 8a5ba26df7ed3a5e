import { type Amount, all, aSpell, described, type Filter, non, type Ref } from '@uhrwerk/engine/cards';
import { type Context, listOf, map, oneOf, optional, type Phrase, phrase, rule, several } from '../language/index.ts';
import { aNoun, either, type Noun, noun } from '../nouns/index.ts';
import { qualifier } from '../nouns/qualifiers.ts';

const caster = oneOf<Ref>({
  'you cast': 'you',
  '(your opponents cast|an opponent casts)': 'opponents',
  'a player casts': 'players',
  'enchanted player casts': 'host',
});

const origin: Phrase<Filter> = rule<Filter>(() => [
  oneOf<Filter>({
    '(a graveyard|graveyards)': { castFrom: 'graveyard' },
    'your graveyard': { castFrom: 'graveyard', owner: 'you' },
    'your hand': { castFrom: 'hand', owner: 'you' },
    exile: { castFrom: 'exile' },
    'anywhere other than your hand': non({ castFrom: 'hand', owner: 'you' }),
  }),
]);

const narrowing: Phrase<Filter> = rule<Filter>(() => [
  map(caster, (controller) => (controller === 'players' ? {} : { controller })),
  map(listOf(phrase`from ${origin}`, 'or'), either),
  phrase`during your turn`.as({ if: { kind: 'during', of: 'you' } }),
  phrase`but don't own`.as(non({ owner: 'you' })),
  map(qualifier, ({ filter }) => filter),
]);

function onTheStack({ filter, nouns }: Noun, more: readonly Filter[], context: Context): Filter {
  const whole = described(filter, ...more);
  const isElsewhere = [filter, ...more, ...(filter.allOf ?? [])].some(({ zone = 'stack' }) => zone !== 'stack');
  if (!nouns.includes('spell') || isElsewhere) context.refuse('no spells');
  return whole.status === 'spell' ? whole : described(whole, aSpell);
}

const head = rule(() => [noun, aNoun, phrase`each ${noun}`]);

/** Spells as they are on the stack: "instant and sorcery spells you cast from your graveyard". */
export const spells: Phrase<Filter> = rule<Filter>(() => [
  phrase`${head} ${optional(several(narrowing))}`.to((kind, more = [], context) => onTheStack(kind, more, context)),
  phrase`${head} or ${spells}`.to((kind, others, context) => either([onTheStack(kind, [], context), others])),
]);

/** How many such spells you have cast this turn. One that is being cast is not among them yet. */
export const castSoFar = (kind: Filter): Amount => ({
  kind: 'thisTurn',
  event: { type: 'cast', player: 'you', subject: all(kind) },
});
