import type { Ability, AdditionalCost, Splice } from '../cards/abilities.ts';
import type { Cost } from '../cards/costs.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { cached } from '../mana/cached.ts';
import { matches } from '../select/filters.ts';
import { scopeOf } from '../select/scope.ts';
import type { LedgerLine, Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt, remember } from '../state/objects.ts';
import { spellOf } from './proposal.ts';
import { wayOf } from './ways.ts';

export const additionalCosts = (game: Game, spell: ObjectId) =>
  additionalCostsAmong(characteristicsOf(game, spell).abilities);

/** A card's second kicker is `kicker2`, and a cost without a keyword is `additional`. */
const additionalCostsAmong = cached(
  (all: readonly Ability[]): readonly { keyword: string; ability: AdditionalCost }[] => {
    const abilities = all.filter((ability) => ability.kind === 'additionalCost');
    return abilities.map((ability, index) => {
      const earlier = abilities
        .slice(0, index)
        .filter(({ keyword, optional }) => optional && keyword === ability.keyword).length;
      return { keyword: `${ability.keyword ?? 'additional'}${earlier > 0 ? earlier + 1 : ''}`, ability };
    });
  },
);

export function commitToAdditional(game: Game, spell: ObjectId, keywords: readonly string[]): void {
  if (keywords.length > 0) remember(game, spell, { paid: [...(objectAt(game, spell).memory.paid ?? []), ...keywords] });
}

export function spliceOnto(game: Game, card: ObjectId, { object, player }: Proposal): Splice | undefined {
  return characteristicsOf(game, card).abilities.find(
    (ability): ability is Splice =>
      ability.kind === 'splice' && matches(game, ability.onto, scopeOf(player, card), object),
  );
}

export interface AnnouncedCost extends Pick<LedgerLine, 'kind' | 'source' | 'keyword' | 'rule'> {
  readonly cost: readonly Cost[];
}

/** What the choices of step 2 commit the player to: the cost that everything starts from, then the additional ones. */
export function announcedCosts(game: Game, proposal: Proposal): AnnouncedCost[] {
  const { object, alternative, additional } = proposal;
  const { ability, spliced, modes, parts } = spellOf(game, object);
  if (ability?.kind === 'activated')
    return [{ kind: 'printed', source: proposal.source, keyword: null, rule: '602.2b', cost: ability.cost }];

  const way = wayOf(proposal);
  const costs: AnnouncedCost[] = [];
  const add = (kind: LedgerLine['kind'], keyword: string | null, rule: string, cost: readonly Cost[]) =>
    costs.push({ kind, source: object, keyword, rule, cost });
  if (!way || way.plusManaCost)
    add('printed', null, '202.1', [{ kind: 'mana', mana: characteristicsOf(game, object).manaCost ?? '' }]);
  if (way && !way.plusManaCost) add('alternative', alternative, '118.9', way.cost);
  else if (way?.cost.length) add('additional', alternative, '118.8', way.cost);
  for (const { keyword, ability } of additionalCosts(game, object)) {
    const announced = ability.optional ? additional.filter((each) => each === keyword).length : 1;
    const times = ability.modes === 'eachFurther' ? modes.length - 1 : announced;
    for (let paid = 0; paid < times; paid++) add('additional', keyword, '118.8', ability.cost);
    if (times === 0 && ability.otherwise) add('additional', keyword, '118.8', ability.otherwise);
  }
  for (const { script } of parts) if (script.cost) add('additional', 'additional', '700.2h', script.cost);
  const earlierCasts = proposal.from === 'command' ? (objectAt(game, object).memory.timesCast ?? 0) : 0;
  if (earlierCasts > 0) add('additional', 'commander', '903.8', [{ kind: 'mana', mana: `{${2 * earlierCasts}}` }]);
  for (const source of spliced) {
    costs.push({
      kind: 'additional',
      source,
      keyword: 'splice',
      rule: '702.47a',
      cost: spliceOnto(game, source, proposal)?.cost ?? [],
    });
  }
  return costs;
}

/** All the parts of these costs. */
export const partsOfCosts = (costs: readonly AnnouncedCost[]): readonly Cost[] =>
  costs.length === 1 && costs[0] ? costs[0].cost : costs.flatMap(({ cost }) => cost);
