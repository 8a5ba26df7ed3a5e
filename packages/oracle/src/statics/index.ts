import type { Ability, Condition, Continuous, Ref, StaticAbility, Zone } from '@uhrwerk/engine/cards';
import { all, union } from '@uhrwerk/engine/cards';
import { type Context, later, map, type Phrase, phrase, rule, several, withWords } from '../language/index.ts';
import { condition, not, noun, whereX } from '../nouns/index.ts';
import { both } from '../triggers/occurrence.ts';
import { period } from '../triggers/times.ts';
import { definition, isDefining } from './defining.ts';
import { entering } from './entering.ts';
import { stillItsTypes } from './identity.ts';
import { replacement } from './replacements.ts';
import { section } from './sections.ts';
import { chapters, exertion } from './special.ts';
import { statement } from './statement.ts';

export { statement };

type Statics = readonly StaticAbility[];

/** 113.6: where each of these can do anything at all. */
function zoneOf(effect: Continuous): Zone | 'everywhere' | undefined {
  if (effect.kind === 'forbid' && effect.action === 'beCountered' && effect.subject === 'self') return 'stack';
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
    context.x = context.aside((inner) => x(withSubject(inner)));
    return said(context);
  }),
]);

/** "Its" in the definition of X would be the subject, which has not been read yet. */
function withSubject(context: Context): Context {
  context.mentions = [];
  return context;
}

/** A condition about the attack at hand is asked of each one, and that of a replacement as the event comes. */
function provided(wanted: Condition, abilities: Statics): Statics {
  const isOfAttack = JSON.stringify(wanted).includes('"defendingPlayer"');
  return abilities.map((ability) => {
    const { effect } = ability;
    if (effect.kind === 'replace')
      return { ...ability, effect: { ...effect, condition: both(effect.condition, wanted) } };
    if (effect.kind === 'forbid' && effect.action === 'attack' && isOfAttack)
      return { ...ability, effect: { ...effect, if: both(effect.if, wanted) } };
    return { ...ability, condition: both(ability.condition, wanted) };
  });
}

const proviso: Phrase<Condition> = rule(() => [
  phrase`(as long as|if) ${condition}`,
  phrase`unless ${condition}`.to(not),
  period,
]);

const sentence: Phrase<Statics> = rule<Statics>(() => [
  withX,
  phrase`${proviso} , ${sentence}`.to(provided),
  phrase`${withX} ${proviso}`.to((said, wanted) => provided(wanted, said)),
  phrase`${withX} ${proviso} . otherwise, ${withX}`.to((said, wanted, other) => [
    ...provided(wanted, said),
    ...provided(not(wanted), other),
  ]),
  phrase`${proviso} , ${withX} . otherwise, ${withX}`.to((wanted, said, other) => [
    ...provided(wanted, said),
    ...provided(not(wanted), other),
  ]),
]);

const OTHER_ZONES = ['library', 'hand', 'graveyard', 'exile', 'command', 'stack'] as const;

const elsewhere: Phrase<Ref> = rule(() => [
  phrase`${noun} and ${noun} that aren't on the battlefield`.to((spells, cards) =>
    union(all(spells.filter), ...OTHER_ZONES.map((zone) => all(cards.filter, { zone }))),
  ),
]);

const sentences: Phrase<Statics> = rule<Statics>(() => [
  map(several(sentence, '.'), (each) => each.flat()),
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
  if (/~ (?:is|isn't) (?:in|on|exiled)/.test(text)) context.refuse('a static ability in another zone');
  return value.map((ability) => (isDefining(ability) ? { ...ability, zone: 'everywhere' } : ability));
}

export const staticAbility: Phrase<readonly Ability[]> = rule<readonly Ability[]>(() => [
  definition,
  map(withWords(sentences), placed),
  chapters,
  exertion,
  section,
  phrase`if ~ is in your opening hand, you may begin the game with (it|him|her) on the battlefield`.as([
    { kind: 'static', effect: { kind: 'permit', action: 'beginOnBattlefield', subject: 'self' }, zone: 'hand' },
  ]),
]);
