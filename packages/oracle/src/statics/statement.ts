import type { EventPattern, Filter } from '@uhrwerk/engine/cards';
import {
  all,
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
  permanent,
  type Ref,
  youControl,
} from '@uhrwerk/engine/cards';
import { castingStatement } from '../costs/permissions.ts';
import { keywords } from '../keywords/index.ts';
import {
  type Context,
  later,
  listOf,
  type Meaning,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
} from '../language/index.ts';
import { aNoun, noun, numeral, objects, players, whoseObject } from '../nouns/index.ts';
import { filterOf, objectParty } from '../triggers/parties.ts';
import { lure, permitting } from './combat.ts';
import { cannotBeActivated, exceptMana } from './object-rules.ts';
import { playerClause, playerTrait, shielding } from './player-rules.ts';
import { allOf, type Trait, traits } from './traits.ts';

type Said = readonly Continuous[];

const EACH = bound('it');

/** In a change to a whole group, "it" is each of them in turn. */
function saidOf(subject: Meaning<Ref>, predicate: Meaning<Trait>, context: Context): Said {
  const at = context.mentions.length;
  const ref = subject(context);
  if (typeof ref === 'string' || ref.kind !== 'all') return predicate(context)(ref);
  context.mentions = context.mentions.toSpliced(at, 0, { ref: EACH, nouns: context.mentions.at(-1)?.nouns });
  const said = predicate(context)(ref);
  context.mentions = context.mentions.filter((mention) => mention.ref !== EACH);
  const isAstray = said.some((each) => each.kind !== 'modify' && JSON.stringify(each).includes('"name":"it"'));
  return isAstray ? context.refuse('a rule about each of them') : said;
}

const again = (sources: Filter, on?: readonly EventPattern[]): Said => [
  { kind: 'permit', action: 'triggerAgain', subject: all(sources), on },
];

const participle = oneOf<readonly ((subject: Ref) => EventPattern)[]>({
  entering: [enters],
  dying: [dies],
  attacking: [attacks],
  'entering or attacking': [enters, attacks],
  'entering or leaving the battlefield': [enters, (subject) => ({ type: 'move', subject, from: 'battlefield' })],
});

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
  phrase`${later(objects)} ${later(traits)}`.to(saidOf),
  phrase`${players} ${listOf(playerTrait, 'and')}`.to((subject, each) => allOf(each)(subject)),
  playerClause,
  castingStatement,
  phrase`you control ${objects}`.to((what, context) =>
    what === 'host' ? [modify(what, controlledBy('you'))] : context.refuse('control of what'),
  ),
  phrase`all ${noun} able to block ${objects} do so`.to(({ filter }, attacker) => [lure(all(filter), attacker)]),
  phrase`${whoseObject} activated abilities can't be activated ${exceptMana}`.to((sources, abilities) => [
    cannotBeActivated(sources, abilities),
  ]),
  phrase`activated abilities of ${noun} can't be activated ${exceptMana}`.to(({ filter, nouns }, abilities) => [
    cannotBeActivated(
      nouns.includes('source') || filter.zone ? all(filter) : all(filter, { zone: 'battlefield' }),
      abilities,
    ),
  ]),
  phrase`damage can't be prevented`.as([cant(all({}), 'bePrevented')]),
  phrase`damage that would be dealt by ${objects} can't be prevented`.to((source) => [cant(source, 'bePrevented')]),
  phrase`you may choose not to untap ${objects} during your untap step`.to((what) => permitting('stayTapped')(what)),
  phrase`untap ${objects} during each other player's untap step`.to((what) =>
    permitting('untapWithOthers', what)('you'),
  ),
  phrase`you may have ${objects} assign (its|his|her) combat damage as though (it|he|she) weren't blocked`.to((what) =>
    permitting('assignUnblocked')(what),
  ),
  phrase`${noun} ${hushed} don't cause abilities to trigger`.to(({ filter }, actions) =>
    actions.map((action) => cant(all({}), action, all(filter))),
  ),
  phrase`if ${aNoun} ${participle} causes a triggered ability of ${aNoun} to trigger, that ability triggers an additional time`.to(
    ({ filter }, events, sources) =>
      again(
        sources.filter,
        events.map((event) => event(all(filter))),
      ),
  ),
  phrase`if (a triggered|an) ability of ${objectParty} triggers, (that ability|it) triggers an additional time`.to(
    (sources) => again(described(filterOf(sources), permanent)),
  ),
  phrase`no more than ${numeral} creature[s] can ${crowd}`.to((amount, limit) => [{ kind: 'limit', ...limit, amount }]),
  phrase`the " legend rule " doesn't apply ${optional(phrase`to ${objects}`)}`.to((what = all({})) =>
    permitting('ignoreLegendRule')(what),
  ),
  phrase`spells and abilities your opponents control can't cause you to sacrifice permanents`.as([
    cant(all(youControl), 'beSacrificed', 'opponents'),
  ]),
  phrase`you and ${objects} (have|gain) ${later(keywords)}`.to((what, meaning, context) => [
    modify(what, has(meaning(context))),
    ...allOf(meaning(context).map((each) => shielding(each, context)))('you'),
  ]),
]);

/** A whole clause without a duration. With "this turn" or "until end of turn" it is an instruction too. */
export const statement: Phrase<Said> = rule(() => [
  clause,
  phrase`${clause} [,] and ${clause}`.to((first, second) => [...first, ...second]),
]);
