import {
  type Ability,
  all,
  among,
  anAbility,
  beginningOf,
  type Condition,
  type Continuous,
  cant,
  type Duration,
  described,
  type Effects,
  escapeFor,
  exists,
  type Filter,
  flashbackForManaCost,
  has,
  is,
  modify,
  type Permission,
  type Ref,
  until,
  when,
} from '@uhrwerk/engine/cards';
import { type Context, later, map, oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { grantedAbilities } from '../lines.ts';
import { noted, noun, objects, players } from '../nouns/index.ts';
import { asCard, cardsOf, type Licence, licence, wayOf } from './licences.ts';
import { deeds } from './parts.ts';
import { changing, itsChange, priceChange } from './prices.ts';
import { castSoFar, spells } from './spells.ts';
import { use } from './spending.ts';

type Said = readonly Continuous[];

const AS_USUAL = { kind: 'alternativeCost', cost: [], plusManaCost: true } as const;

function permit(subject: Ref, said: Licence, context: Context, isOnce = false): Permission {
  const { action, from, terms } = said;
  const way = wayOf(said);
  const other = cardsOf(said);
  const once = isOnce || said.many === 'one';
  if (once && action === 'play') context.refuse('one land or spell');
  if (from) return { kind: 'permit', action, subject, other, ...(once ? { way: way ?? AS_USUAL, once } : { way }) };
  if (action === 'play' || !way) context.refuse('casting from where');
  if (way.plusManaCost && Object.keys(terms).every((key) => key === 'timing' || key === 'until') && !once)
    return { kind: 'permit', action: 'castWithFlash', subject, other };
  return { kind: 'permit', action: 'castFor', subject, other, way, ...(once && { once }) };
}

/** A static ability has no duration, and gives leave for one spell only where it says how often. */
function standing(subject: Ref, said: Licence, context: Context, isOnce = false): Permission {
  const isOpen = !isOnce && (said.many === 'one' || said.isDefinite);
  if (context.said || said.terms.until || isOpen) context.refuse('no standing permission');
  return permit(subject, { ...said, many: 'all' }, context, isOnce);
}

const onceATurn = oneOf<Condition | undefined>({
  'once each turn': undefined,
  'once during each of your turns': { kind: 'during', of: 'you' },
});

const onlyDuring = (turns: Condition | undefined, permission: Permission): Permission =>
  turns ? { ...permission, subject: { kind: 'those', of: permission.subject, if: turns } } : permission;

const insteadOfManaCost: Phrase<Licence> = rule<Licence>(() => [
  phrase`${deeds} rather than pay the mana cost for [a|an] ${noun} you cast ${optional(oneOf({ 'from exile': 'exile', 'from your hand': 'hand' }))}`.to(
    (cost, what, zone, context) => ({
      action: 'cast',
      filter: described(asCard(what, context), zone ? { zone } : {}),
      many: 'all',
      terms: { cost },
    }),
  ),
]);

const leave = rule(() => [licence, insteadOfManaCost]);

const costsItsManaCost = phrase`cost is equal to (its|that card's|the card's) mana cost`;

/** Flash and alternative costs would have to be there before the spell is. */
const worksOnTheStack = (ability: Ability): boolean =>
  ability.kind === 'payWith' ||
  ability.kind === 'additionalCost' ||
  (ability.kind === 'keyword' ? ability.keyword !== 'flash' : 'zone' in ability && ability.zone === 'stack');

const purpose: Phrase<Filter> = rule(() => [
  use,
  phrase`to pay the activation costs of ~ 's abilities`.as(described(anAbility, { source: 'self' })),
]);

/** A whole clause about what may be cast, and for how much. */
export const castingStatement: Phrase<Said> = rule<Said>(() => [
  map(priceChange, (effect) => [effect]),
  phrase`${players} may ${leave}`.to((subject, said, context) => [standing(subject, said, context)]),
  phrase`any player may ${leave}`.to((said, context) => [standing('players', said, context)]),
  phrase`${onceATurn} , you may ${leave}`.to((turns, said, context) => [
    onlyDuring(turns, standing('you', said, context, true)),
  ]),
  phrase`${priceChange} and can't be countered`.to((effect) => [effect, cant(all(effect.of), 'beCountered')]),
  phrase`${spells} (has|have) ${grantedAbilities}`.to((filter, abilities, context) =>
    !context.said && abilities.every(worksOnTheStack)
      ? [modify(all(filter), has(abilities))]
      : context.refuse('no ability for a spell'),
  ),
  phrase`${spells} can't be cast`.to((filter) => [cant('players', 'cast', all(filter))]),
  phrase`${players} may spend mana as though it were mana of any color ${optional(purpose)}`.to((subject, filter) => [
    { kind: 'permit', action: 'spendAnyColor', subject, other: filter && all(filter) },
  ]),
  phrase`${objects} (has|have) flashback . the flashback ${costsItsManaCost}`.to((cards) => [
    modify(cards, has(flashbackForManaCost)),
  ]),
  phrase`${objects} (has|have) escape . the escape ${costsItsManaCost} plus ${deeds}`.to((cards, _, cost) => [
    modify(cards, has({ ...escapeFor(...cost), plusManaCost: true })),
  ]),
]);

/** A card that has moved on is a new object, which the permission does not know. */
function lasting(said: Licence, end: Duration, context: Context): Effects {
  const permission = permit(context.actor, said, context);
  const isThere = exists(among({ kind: 'now', of: said.from ?? 'self' }, { status: 'there' }));
  return [until(end === 'forever' && said.isDefinite ? { while: isThere } : end, permission)];
}

/** 608.2g. */
function atOnce(said: Licence, context: Context): Effects {
  const { action, from, filter, many, terms } = said;
  const way = wayOf(said);
  const spell = described(filter, terms.spell ?? {});
  const isFree = way?.cost.length === 0 && Object.keys(way).length === 2;
  return [
    {
      kind: 'cast',
      player: context.actor === 'you' ? undefined : context.actor,
      among: from ?? context.refuse('casting from where'),
      ...(isFree ? { free: true } : { way }),
      spell: Object.keys(spell).length > 0 ? spell : undefined,
      orLand: action === 'play' || undefined,
      repeatedly: many === 'all' || undefined,
    },
  ];
}

/** A verb phrase with its "may". `context.actor` is who may. */
export const castingVerb: Phrase<Effects> = rule<Effects>(() => [
  phrase`may ${licence}`.to((said, context) => {
    const end = said.terms.until ?? context.duration;
    return end ? lasting(said, end, context) : atOnce(said, context);
  }),
]);

/** Instructions about casting, whose subject is no player. */
export const castingClause: Phrase<Effects> = rule<Effects>(() => [
  phrase`${objects} gain[s] flashback until end of turn . the flashback ${costsItsManaCost}`.to((cards) => [
    until('endOfTurn', modify(cards, has(flashbackForManaCost))),
  ]),
  phrase`${objects} gains ${grantedAbilities} until ~ is cast from exile`.to((what, abilities, { face }) => {
    const castings = castSoFar({ name: face.name, castFrom: 'exile' });
    const waits = is({ kind: 'now', of: 'self' }, { status: 'there' });
    return [
      until(
        { while: { kind: 'or', conditions: [waits, { kind: 'compare', amount: castings, equals: 0 }] } },
        modify(what, has(abilities)),
      ),
    ];
  }),
  phrase`${spells} this turn ${itsChange}`.to((filter, said) => [until('endOfTurn', changing(filter, said))]),
  phrase`during your next turn, you may ${licence}`.to((said, context) => {
    const permission = permit('you', said, context);
    return [
      {
        kind: 'delay',
        ability: { ...when(beginningOf('untap', 'you'), until('endOfTurn', permission)), immediate: true },
      },
    ];
  }),
  phrase`the next ${spells} this turn ${later(nextSpell)}`.to((kind, effect, context) => {
    const as = context.bind();
    const next = described(kind, { if: { kind: 'compare', amount: castSoFar(kind), equals: noted(as) } });
    return [{ kind: 'note', amount: castSoFar(kind), as }, until('endOfTurn', effect(context)(next))];
  }),
]);

const nextSpell: Phrase<(filter: Filter) => Continuous> = rule(() => [
  map(itsChange, (said) => (filter: Filter) => changing(filter, said)),
  phrase`can be cast as though it had flash`.as(
    (filter: Filter): Continuous => ({ kind: 'permit', action: 'castWithFlash', subject: 'you', other: all(filter) }),
  ),
]);
