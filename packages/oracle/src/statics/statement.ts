import type { EventPattern, Filter } from '@uhrwerk/engine/cards';
import {
  all,
  aSpell,
  attacks,
  bound,
  type Continuous,
  cant,
  controlledBy,
  described,
  dies,
  enters,
  has,
  modify,
  PLAYER_ZONES,
  permanent,
  type Ref,
  union,
  youControl,
} from '@uhrwerk/engine/cards';
import { castingStatement } from '../costs/permissions.ts';
import { keywordName, keywords } from '../keywords/index.ts';
import {
  type Context,
  contains,
  hasNode,
  later,
  listOf,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
} from '../language/index.ts';
import { noun, numeral, objects, players, whoseObject } from '../nouns/index.ts';
import { filterOf, located, objectParty, playerParty } from '../triggers/parties.ts';
import { lure, permitting } from './combat.ts';
import { cannotBeActivated, exceptMana } from './object-rules.ts';
import { playerClause, playerTrait, shielding } from './player-rules.ts';
import { allOf, type Trait, traits } from './traits.ts';

type Said = readonly Continuous[];

export const EACH = bound('it');

/** In what is said of a whole group, "it" is each of them in turn, unless they are measured against the object itself. */
export const subjectOfTraits: Phrase<Ref> = rule(() => [
  phrase`all cards that aren't on the battlefield, spells, and permanents`.to(() =>
    union(all(permanent), all(aSpell), ...PLAYER_ZONES.map((zone) => all({ zone }))),
  ),
  map(later(objects), (subject, context) => {
    const at = context.mentions.length;
    const ref = subject(context);
    if (typeof ref === 'string' || ref.kind !== 'all') return ref;
    const it = hasNode(ref, ({ of }) => of === 'self') ? 'self' : EACH;
    context.mentions = context.mentions.toSpliced(at, 0, { ref: it, nouns: context.mentions.at(-1)?.nouns });
    return ref;
  }),
]);

function saidOf(subject: Ref, trait: Trait, context: Context): Said {
  if (context.said) context.mentions = context.mentions.filter((mention) => mention.ref !== EACH);
  const isOfPermanents = (each: Continuous) =>
    each.kind === 'forbid' &&
    each.subject === subject &&
    (each.action === 'beTargeted' || each.action === 'getCounters');
  const said = trait(subject).map((each) =>
    isOfPermanents(each) ? { ...each, subject: located({ ref: subject }) } : each,
  );
  const isAstray = said.some((each) => each.kind !== 'modify' && contains({ ...each, unlessPays: null }, EACH));
  return isAstray ? context.refuse('a rule about each of them') : said;
}

const again = (sources: Filter, on?: readonly EventPattern[]): Said => [
  { kind: 'permit', action: 'triggerAgain', subject: all(sources), on },
];

const participle = oneOf<readonly ((subject: Ref) => EventPattern)[]>({
  'entering [the battlefield]': [enters],
  'dealing combat damage to a player': [(source) => ({ type: 'damage', source, subject: 'players', detail: 'combat' })],
  'being dealt damage': [(subject) => ({ type: 'damage', subject })],
  dying: [dies],
  attacking: [attacks],
  'entering or attacking': [enters, attacks],
  'entering or leaving the battlefield': [enters, (subject) => ({ type: 'move', subject, from: 'battlefield' })],
});

const unpreventable = oneOf({ damage: 'bePrevented', 'combat damage': 'bePreventedInCombat' });

const crowd = oneOf({
  'attack each combat': { action: 'mostAttacks', subject: 'players' },
  'attack you each combat': { action: 'mostAttacking', subject: 'you' },
  'attack ~ each combat': { action: 'mostAttacking', subject: 'self' },
  'block each combat': { action: 'mostBlocks', subject: 'players' },
});

const hushed = oneOf({
  entering: ['triggerOnEntering'],
  dying: ['triggerOnDying'],
  'entering or dying': ['triggerOnEntering', 'triggerOnDying'],
});

const clause: Phrase<Said> = rule<Said>(() => [
  phrase`${subjectOfTraits} ${traits}`.to(saidOf),
  phrase`${players} ${listOf(playerTrait, 'and')}`.to((subject, each) => allOf(each)(subject)),
  playerClause,
  castingStatement,
  phrase`${players} control[s] (enchanted|equipped) ${noun}`.to((player) => [modify('host', controlledBy(player))]),
  phrase`all ${noun} able to block ${listOf(objects, 'or')} do so`.to(({ filter }, each) =>
    each.map((attacker) => lure(all(filter), attacker)),
  ),
  phrase`${whoseObject} activated abilities can't be activated ${exceptMana}`.to((sources, abilities) => [
    cannotBeActivated(sources, abilities),
  ]),
  phrase`activated abilities of ${noun} can't be activated ${exceptMana}`.to(({ filter, nouns }, abilities) => [
    cannotBeActivated(
      nouns.includes('source') || filter.zone ? all(filter) : all(filter, { zone: 'battlefield' }),
      abilities,
    ),
  ]),
  phrase`${unpreventable} ${optional(phrase`that would be dealt by ${objects}`)} can't be prevented`.to(
    (action, source = all({})) => [cant(source, action)],
  ),
  phrase`all damage is dealt ${optional(phrase`to ${players}`)} as though its source had ${keywordName}`.to(
    (other, keyword, context) =>
      ['wither', 'infect'].includes(keyword)
        ? [{ kind: 'permit', action: 'damageAs', subject: all({}), other, keyword }]
        : context.refuse('damage as though what'),
  ),
  phrase`counters can't be put on ${noun}`.to(({ filter }) => [cant(all(filter, permanent), 'getCounters')]),
  phrase`${noun} can't be cast`.to(({ filter: { zone, status, ...filter } }, context) =>
    status === 'spell' ? [cant('players', 'cast', all(filter))] : context.refuse('casting what'),
  ),
  phrase`${noun} in graveyards and libraries can't enter the battlefield`.to(({ filter }) => [
    cant(all(filter, { anyOf: [{ zone: 'graveyard' }, { zone: 'library' }] }), 'enter'),
  ]),
  phrase`if ${playerParty} would begin an extra turn, that player skips that turn instead`.to(({ ref }) => [
    cant(ref, 'extraTurn'),
  ]),
  phrase`damage isn't removed from ${objects} during cleanup steps`.to((what) => [cant(what, 'heal')]),
  phrase`spells and abilities can't be countered`.as([cant(all({ zone: 'stack' }), 'beCountered')]),
  phrase`you may choose not to untap ${objects} during your untap step`.to((what) => permitting('stayTapped')(what)),
  phrase`untap ${objects} during each other player's untap step`.to((what) =>
    permitting('untapWithOthers', what)('you'),
  ),
  phrase`you may have ${objects} assign (its|his|her) combat damage as though (it|he|she) weren't blocked`.to((what) =>
    permitting('assignUnblocked')(what),
  ),
  phrase`${whoseObject} activated abilities with {T} in their costs can't be activated`.to((sources) => [
    cannotBeActivated(sources, 'tapping'),
  ]),
  phrase`while an opponent is choosing targets as part of casting a spell they control or activating an ability they control, that player must choose at least one ${noun} if able`.to(
    ({ filter }) => [cant('opponents', 'avoidTargeting', all(filter))],
  ),
  phrase`${noun} ${hushed} don't cause abilities ${optional(phrase`of ${noun}`)} to trigger`.to(
    ({ filter }, actions, sources) => actions.map((action) => cant(all(sources?.filter ?? {}), action, all(filter))),
  ),
  phrase`if ${objectParty} ${participle} causes a triggered ability of ${objectParty} to trigger, that ability triggers an additional time`.to(
    ({ ref }, events, sources) =>
      again(
        filterOf(sources),
        events.map((event) => event(ref)),
      ),
  ),
  phrase`if (a triggered|an) ability of ${objectParty} triggers, (that ability|it) triggers an additional time`.to(
    (sources, context) =>
      sources.nouns?.includes('spell')
        ? context.refuse('an ability of a spell')
        : again(described(filterOf(sources), permanent)),
  ),
  phrase`no more than ${numeral} creature[s] can ${crowd}`.to((amount, limit) => [{ kind: 'limit', ...limit, amount }]),
  phrase`the " legend rule " doesn't apply ${optional(phrase`to ${objects}`)}`.to((what = all({})) =>
    permitting('ignoreLegendRule')(what),
  ),
  phrase`spells and abilities your opponents control can't cause you to sacrifice permanents`.as([
    cant(all(youControl), 'beSacrificed', 'opponents'),
  ]),
  phrase`you (and|,) ${objects} (have|gain) ${later(keywords)}`.to((what, meaning, context) => [
    modify(what, has(meaning(context))),
    ...allOf(meaning(context).map((each) => shielding(each, context)))('you'),
  ]),
]);

/** A whole clause without a duration. With "this turn" or "until end of turn" it is an instruction too. */
export const statement: Phrase<Said> = rule(() => [
  clause,
  phrase`${clause} [,] and ${clause}`.to((first, second) => [...first, ...second]),
]);
