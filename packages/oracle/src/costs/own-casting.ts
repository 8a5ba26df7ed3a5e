import {
  type Ability,
  type AdditionalCost,
  type AlternativeCost,
  always,
  bound,
  type Condition,
  type Cost,
  givingLife,
  is,
  ownCostChange,
  sacrificedIfRushed,
  wasPaid,
  youMay,
} from '@uhrwerk/engine/cards';
import {
  type Context,
  hasNode,
  later,
  map,
  oneOf,
  optional,
  type Phrase,
  phrase,
  rule,
  several,
} from '../language/index.ts';
import { color, condition, filter, mana, numeral } from '../nouns/index.ts';
import { change, circumstance, onlyWhen } from './changes.ts';
import { mentionPaid } from './objects.ts';
import { announcing, deeds } from './parts.ts';
import { provisos } from './timing.ts';

type Costs = readonly Cost[];
type Abilities = readonly Ability[];

const extra = (cost: Costs, more?: Partial<AdditionalCost>): AdditionalCost => ({
  kind: 'additionalCost',
  cost,
  ...more,
});
const mentionsX = (tree: unknown): boolean =>
  hasNode(tree, (node) => Object.values(node).some((value) => typeof value === 'string' && /^x$|\{X\}/.test(value)));
const isMana = (costs: Costs): boolean => costs.every(({ kind }) => kind === 'mana');

/** 118.8. Of two costs, the one that is announced is the one that is not just mana. */
const additional: Phrase<AdditionalCost> = rule<AdditionalCost>(() => [
  map(deeds, (cost) => extra(cost)),
  phrase`you may ${deeds}`.to((cost) => extra(cost, { optional: 'once' })),
  phrase`you may ${deeds} any number of times`.to((cost) => extra(cost, { optional: 'repeatedly' })),
  phrase`${deeds} or ${deeds}`.to((first, second) =>
    isMana(first)
      ? extra(second, { optional: 'once', otherwise: first })
      : extra(first, { optional: 'once', otherwise: second }),
  ),
]);

const instead = (cost: Costs, more?: Partial<AlternativeCost>): AlternativeCost => ({
  kind: 'alternativeCost',
  cost,
  ...more,
});

const substitute: Phrase<Costs> = rule<Costs>(() => [
  announcing(deeds),
  phrase`have ${oneOf({ 'an opponent': 'one', 'each other player': 'each' })} gain ${numeral} life`.to((who, life) => [
    givingLife(life, who),
  ]),
]);

/** 118.9. */
const alternative: Phrase<AlternativeCost> = rule<AlternativeCost>(() => [
  phrase`you may ${substitute} rather than pay ~ 's mana cost`.to((cost) => instead(cost)),
  phrase`rather than pay ~ 's mana cost, you may ${substitute}`.to((cost) => instead(cost)),
  phrase`you may cast ~ without paying its mana cost`.as(instead([])),
  phrase`you may cast ~ without paying its mana cost and as though it had flash`.as(instead([], { timing: 'instant' })),
  phrase`you may cast ~ from your graveyard by ${announcing(deeds)} rather than paying its mana cost`.to((cost) =>
    instead(cost, { from: 'graveyard' }),
  ),
  phrase`you may cast ~ from your graveyard by ${announcing(deeds)} in addition to paying its other costs`.to((cost) =>
    instead(cost, { from: 'graveyard', plusManaCost: true }),
  ),
]);

const castable = (zone: 'graveyard' | 'exile', wanted?: Condition): Ability => ({
  ...always(youMay('cast', 'self')),
  zone,
  condition: wanted,
});

const zones = oneOf({
  'your graveyard': ['graveyard'],
  exile: ['exile'],
  'your graveyard or from exile': ['graveyard', 'exile'],
});

const withFlash = (wanted: Condition): Ability => ({ kind: 'flashIf', condition: wanted });

/** "It" is the spell. */
const ofItself = <Value>(inner: Phrase<Value>): Phrase<Value> =>
  map(later(inner), (meaning, context) => {
    context.mention('self');
    return meaning(context);
  });

const flash: Phrase<Abilities> = rule<Abilities>(() => [
  phrase`you may cast ~ as though it had flash if you pay ${mana} more to cast it`.to((symbols) => [
    extra([{ kind: 'mana', mana: symbols }], { optional: 'once' }),
    withFlash(wasPaid('additional')),
  ]),
  phrase`you may cast ~ as though it had flash if you ${deeds} as an additional cost to cast it`.to((cost) => [
    extra(cost, { optional: 'once' }),
    withFlash(wasPaid('additional')),
  ]),
  phrase`you may cast ~ as though it had flash if ${condition}`.to((wanted, context) =>
    hasNode(wanted, (node) => 'targeting' in node) || mentionsX(wanted)
      ? context.refuse('flash by a later choice')
      : [withFlash(wanted)],
  ),
  phrase`if ${condition} , you may cast ~ as though it had flash`.to((wanted) => [withFlash(wanted)]),
  phrase`you may cast ~ as though it had flash. if you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step`.as(
    sacrificedIfRushed,
  ),
]);

const sentence: Phrase<Abilities> = rule<Abilities>(() => [
  phrase`as an additional cost to cast ~ , ${announcing(additional)}`.to((cost) => [cost]),
  phrase`${alternative} ${optional(phrase`if ${condition}`)}`.to((way, wanted) => [{ ...way, condition: wanted }]),
  phrase`if ${condition} , ${alternative}`.to((wanted, way) => [{ ...way, condition: wanted }]),
  phrase`~ ${change}`.to((said) => [ownCostChange(said)]),
  phrase`${circumstance} , ~ ${change}`.to((wanted, said) => [ownCostChange(onlyWhen(wanted, said))]),
  phrase`cast ~ ${provisos}`.to((wanted) => [{ kind: 'castOnly', condition: wanted }]),
  phrase`you can't cast ~ unless ${condition}`.to((wanted) => [{ kind: 'castOnly', condition: wanted }]),
  phrase`you can't cast ~ if ${condition}`.to((wanted) => [
    { kind: 'castOnly', condition: { kind: 'not', condition: wanted } },
  ]),
  phrase`spend only ${color} mana on X`.to((each) => [{ kind: 'manaForX', color: each }]),
  phrase`as an additional cost to cast ~ , you may ${deeds} . ~ costs ${mana} less to cast for each (card|creature|permanent) (exiled|sacrificed|tapped) this way`.to(
    ([cost], symbols, context) =>
      cost?.kind === 'objects' && cost.orMore && /^\{\d+\}$/.test(symbols)
        ? [extra([{ ...cost, reduces: { by: Number(symbols.slice(1, -1)), optional: true } }], { optional: 'once' })]
        : context.refuse('a reduction by what'),
  ),
  phrase`spend only mana produced by ${filter} to cast ~`.to((sources) => [{ kind: 'manaFrom', sources }]),
  phrase`you can't spend mana to cast ~`.as([{ kind: 'manaFrom', sources: { not: {} } }]),
  phrase`X can't be 0`.as([{ kind: 'minX', least: 1 }]),
  phrase`you may cast ~ from ${zones} ${optional(phrase`(if|as long as) ${condition}`)}`.to((each, wanted) =>
    each.map((zone) => castable(zone, wanted)),
  ),
  phrase`you may cast ~ from your graveyard, but not from anywhere else`.as([
    castable('graveyard'),
    { kind: 'castOnly', condition: is('self', { anyOf: [{ castFrom: 'graveyard' }, { zone: 'graveyard' }] }) },
  ]),
  flash,
]);

/** What a card says about its own casting (113.6d, 113.6e). */
export const ownCasting: Phrase<Abilities> = rule(() => [ofItself(map(several(sentence, '.'), (each) => each.flat()))]);

/** The rest of the card's text knows the X of these costs, and what was paid for them. */
export function carryOver(abilities: Abilities, context: Context): void {
  for (const ability of abilities) {
    const isOfCasting = ability.kind === 'additionalCost' || ability.kind === 'alternativeCost';
    if (!isOfCasting && !(ability.kind === 'activated' && (ability.whileFaceDown || ability.keyword === 'cycling')))
      continue;
    if (mentionsX(ability.cost)) context.x = 'x';
    const [first] = ability.cost;
    if (first?.kind === 'mana' && isOfCasting) {
      const { keyword = ability.kind === 'alternativeCost' ? 'alternative' : 'additional' } = ability;
      const name = keyword === 'kicker' && abilities.indexOf(ability) > 0 ? 'kicker2' : keyword;
      context.mention(bound(name), { silent: true, done: `${keyword} ${first.mana}` });
    }
    // To a permanent, "the exiled card" is the one in exile (607.2q).
    for (const cost of isOfCasting ? ability.cost : [])
      if (cost.kind === 'objects' && (cost.action !== 'exile' || context.isSpell))
        mentionPaid(cost, context, { silent: true });
  }
}
