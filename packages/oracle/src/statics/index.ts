import type {
  Ability,
  Change,
  Condition,
  Continuous,
  CostChoices,
  Filter,
  Ref,
  StaticAbility,
  Zone,
} from '@uhrwerk/engine/cards';
import { all, always, among, bound, controllerOf, exists, has, union } from '@uhrwerk/engine/cards';
import { payment } from '../costs/parts.ts';
import {
  type Context,
  contains,
  hasNode,
  later,
  map,
  oneOf,
  type Phrase,
  phrase,
  rewritten,
  rule,
  series,
  several,
  substituted,
  usesName,
  withWords,
} from '../language/index.ts';
import { grantedAbilities } from '../lines.ts';
import { condition, not, noted, noun, whereX } from '../nouns/index.ts';
import { both } from '../triggers/occurrence.ts';
import { period } from '../triggers/times.ts';
import { definition, isDefining } from './defining.ts';
import { entering } from './entering.ts';
import { stillItsTypes } from './identity.ts';
import { replacement } from './replacements.ts';
import { section } from './sections.ts';
import { chapters, exertion, openingHand } from './special.ts';
import { EACH, statement, subjectOfTraits } from './statement.ts';
import { changing, traits } from './traits.ts';

export { statement };

type Statics = readonly StaticAbility[];

/** 113.6e. */
const helpsCasting = (change: Change): boolean =>
  change.kind === 'addAbilities' &&
  change.abilities.some(
    (each) =>
      each.keyword === 'flash' ||
      ['payWith', 'alternativeCost', 'additionalCost'].includes(each.kind) ||
      ('zone' in each && each.zone === 'stack'),
  );

/** 113.6: where each of these can do anything at all. */
function zoneOf(effect: Continuous): Zone | 'everywhere' | undefined {
  if (effect.kind === 'forbid' && effect.action === 'beCountered' && effect.subject === 'self') return 'stack';
  if (effect.kind === 'modify' && effect.affects === 'self' && effect.changes.some(helpsCasting)) return 'everywhere';
  const isOwnFate = effect.kind === 'replace' && effect.event.type === 'move' && effect.event.subject === 'self';
  if (isOwnFate && effect.event.detail === 'discard') return 'hand';
  return isOwnFate && !effect.event.from && effect.event.to !== 'battlefield' ? 'everywhere' : undefined;
}

const unconditional: Phrase<Statics> = rule<Statics>(() => [
  map(
    rule(() => [statement, replacement]),
    (effects) => effects.map((effect) => ({ kind: 'static', effect, zone: zoneOf(effect) })),
  ),
  entering,
]);

const withX: Phrase<Statics> = rule(() => [
  unconditional,
  phrase`${later(unconditional)} ${whereX}`.to((said, x, context) => {
    const name = context.bind();
    const abilities = context.having({ x: noted(name) }, said);
    // The {X} in a keyword's cost would stay the player's choice.
    return usesName(abilities, name) ? substituted(abilities, name, x(context)) : context.refuse('an X in a cost');
  }),
]);

/** A condition about the attack at hand is asked of each one, and that of a replacement as the event comes. */
function provided(wanted: Condition, abilities: Statics, context: Context): Statics {
  const isOfAttack = contains(wanted, 'defendingPlayer');
  const isOfEach = contains(wanted, EACH);
  return abilities.map((ability) => {
    const { effect } = ability;
    if (isOfEach && effect.kind === 'modify')
      return { ...ability, effect: { ...effect, affects: among(effect.affects, { if: wanted }) } };
    if (isOfEach && effect.kind !== 'forbid') context.refuse('a condition about each of them');
    if (effect.kind === 'replace')
      return { ...ability, effect: { ...effect, condition: both(effect.condition, wanted) } };
    if (effect.kind === 'forbid' && effect.action === 'beBlocked' && isOfAttack) {
      const ofBlocker = rewritten(wanted, (word) =>
        word === 'defendingPlayer' ? controllerOf(bound('other')) : undefined,
      );
      return { ...ability, effect: { ...effect, if: both(effect.if, ofBlocker) } };
    }
    if (effect.kind === 'forbid' && (isOfEach || (effect.action === 'attack' && isOfAttack)))
      return { ...ability, effect: { ...effect, if: both(effect.if, wanted) } };
    return { ...ability, condition: both(ability.condition, wanted) };
  });
}

const proviso: Phrase<Condition> = rule(() => [
  phrase`(as long as|if) ${condition}`,
  phrase`unless ${condition}`.to(not),
  period,
]);

/** "As long as ~'s power is 5 or greater, it": what the condition speaks of in passing is the topic. */
const leadingProviso: Phrase<Condition> = rule(() => [
  map(proviso, (wanted, context) => {
    const topic = (['host', 'self', 'linked'] as const).find((word) => contains(wanted, word));
    if (topic && !context.recall(({ sort, plural, silent }) => sort !== 'player' && !plural && !silent))
      context.mention(topic === 'host' ? topic : 'self');
    return wanted;
  }),
]);

const either = (wanted: Condition, yes: Statics, no: Statics, context: Context): Statics => {
  const isOfOwnEntry = (tree: Statics) =>
    hasNode(tree, ({ subject, to }) => subject === 'self' && to === 'battlefield');
  if (isOfOwnEntry(yes) !== isOfOwnEntry(no)) context.refuse('what enters');
  return [...provided(wanted, yes, context), ...provided(not(wanted), no, context)];
};

/** "Has flying as long as you control an Island", of a subject that came before. */
const predicate = rule(() => [
  phrase`${traits} ${proviso}`.to((trait, wanted) => ({ trait, wanted })),
  phrase`${grantedAbilities} ${proviso}`.to((abilities, wanted) => ({ trait: changing(has(abilities)), wanted })),
]);

const sentence: Phrase<Statics> = rule<Statics>(() => [
  withX,
  phrase`${leadingProviso} , ${sentence}`.to(provided),
  phrase`${withX} ${proviso}`.to((said, wanted, context) => provided(wanted, said, context)),
  phrase`${withX} ${proviso} . otherwise, ${withX}`.to((yes, wanted, no, context) => either(wanted, yes, no, context)),
  phrase`${leadingProviso} , ${withX} . otherwise, ${withX}`.to(either),
  phrase`${withX} . ${proviso} , ${withX} instead`.to((no, wanted, yes, context) => either(wanted, yes, no, context)),
  phrase`${withX} . ${withX} instead ${proviso}`.to((no, yes, wanted, context) => either(wanted, yes, no, context)),
  phrase`${subjectOfTraits} ${series(predicate, 'and')}`.to((subject, each, context) =>
    each.flatMap(({ trait, wanted }) => provided(wanted, trait(subject).map(always), context)),
  ),
]);

const spared = oneOf<Filter>({
  '~': { is: 'granter' },
  Auras: { subtype: 'Aura' },
  'Auras and Equipment you control that are already attached to it': {
    controller: { kind: 'controller', of: 'granter' },
  },
});

const OTHER_ZONES = ['library', 'hand', 'graveyard', 'exile', 'command', 'stack'] as const;

const elsewhere: Phrase<Ref> = rule(() => [
  phrase`${noun} and ${noun} that aren't on the battlefield`.to((spells, cards) =>
    union(all(spells.filter), ...OTHER_ZONES.map((zone) => all(cards.filter, { zone }))),
  ),
]);

const sentences: Phrase<Statics> = rule<Statics>(() => [
  map(several(sentence, '.'), (each) => each.flat()),
  phrase`${sentence} . this effect doesn't remove ${spared}`.to((said, spares) =>
    rewritten(said, (node) =>
      (node as Ability | null)?.kind === 'protection' ? { ...(node as Ability), spares } : undefined,
    ),
  ),
  phrase`${sentence} . the same is true for ${elsewhere}`.to((said, others, context) =>
    said.map(({ effect, ...ability }) =>
      effect.kind === 'modify'
        ? { ...ability, effect: { ...effect, affects: union(effect.affects, others) } }
        : context.refuse('the same of what'),
    ),
  ),
  phrase`${sentence} . (it's|they're) still [a|an] (land|lands|enchantment|artifact|planeswalker)`.to(stillItsTypes),
]);

function placed({ value, words }: { value: Statics; words: readonly string[] }, context: Context): Statics {
  if (context.targets.length > 0) context.refuse('a target in a static ability');
  const text = words.join(' ').replace(/" .* "/, '');
  if (text.includes('~ is in your graveyard')) return value.map((ability) => ({ ...ability, zone: 'graveyard' }));
  if (text.includes("~ isn't on the battlefield")) return value.map((ability) => ({ ...ability, zone: 'everywhere' }));
  if (/~ (?:is|isn't) (?:in|on the stack|exiled)/.test(text)) context.refuse('a static ability in another zone');
  return value.map((ability) => (isDefining(ability) ? { ...ability, zone: 'everywhere' } : ability));
}

const ignorer = oneOf<Ref>({
  'any player': 'players',
  "(its|that creature's) controller": { kind: 'controller', of: 'host' },
});

/** 116.2d: the rule leaves out whoever has taken the special action this turn. */
function ignorable(said: Statics, who: Ref, [cost, other]: CostChoices, context: Context): readonly Ability[] {
  if (!cost || other) return context.refuse('a choice of prices');
  const paid: Ref = { kind: 'involved', event: { type: 'keyword', detail: 'ignore', source: 'self' }, part: 'player' };
  const action: Ability = {
    kind: 'activated',
    cost,
    body: { effects: [{ kind: 'signal', what: 'you', keyword: 'ignore' }] },
    by: 'players',
    special: true,
    condition: not(exists({ kind: 'except', of: 'you', but: who })),
  };
  if (who !== 'players') return [...provided(not(exists(paid)), said, context), action];
  const spared = said.map(({ effect, ...ability }) =>
    effect.kind === 'forbid' && effect.subject === 'players'
      ? { ...ability, effect: { ...effect, subject: { kind: 'except', of: who, but: paid } as const } }
      : context.refuse('ignoring what'),
  );
  return [...spared, action];
}

export const staticAbility: Phrase<readonly Ability[]> = rule<readonly Ability[]>(() => [
  definition,
  map(withWords(sentences), placed),
  chapters,
  exertion,
  section,
  phrase`${sentence} . ${ignorer} may ${payment} for that player to ignore this effect until end of turn`.to(ignorable),
  openingHand,
]);
