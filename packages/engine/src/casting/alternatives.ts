import type { AdditionalCost, AlternativeCost, Splice } from '../cards/abilities.ts';
import type { Cost } from '../cards/costs.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { matches } from '../select/filters.ts';
import { scopeOf } from '../select/scope.ts';
import type { LedgerLine, Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { remember } from '../state/objects.ts';
import { spellOf } from './proposal.ts';

export const keywordOfWay = (way: AlternativeCost | null): string | null => way && (way.keyword ?? 'alternative');

/** From here on, whatever depends on how the spell is cast applies to it: a bestowed spell is an Aura (702.103b). */
export function commitToWay(game: Game, spell: ObjectId, way: AlternativeCost | null, x = 0): string | null {
  const keyword = keywordOfWay(way);
  if (keyword) remember(game, spell, { paid: [keyword] });
  if (x > 0) remember(game, spell, { x });
  return keyword;
}

/** A card's second kicker is `kicker2`, and a cost without a keyword is `additional`. */
export function additionalCosts(game: Game, spell: ObjectId): { keyword: string; ability: AdditionalCost }[] {
  const abilities = characteristicsOf(game, spell).abilities.filter((ability) => ability.kind === 'additionalCost');
  return abilities.map((ability, index) => {
    const earlier = abilities
      .slice(0, index)
      .filter(({ keyword, optional }) => optional && keyword === ability.keyword).length;
    return { keyword: `${ability.keyword ?? 'additional'}${earlier > 0 ? earlier + 1 : ''}`, ability };
  });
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
  const { ability, spliced } = spellOf(game, object);
  if (ability?.kind === 'activated')
    return [{ kind: 'printed', source: proposal.source, keyword: null, rule: '602.2b', cost: ability.cost }];

  const way = proposal.ways.find((each) => each && keywordOfWay(each) === alternative);
  const mana = characteristicsOf(game, object).manaCost ?? '';
  const costs: AnnouncedCost[] = [
    way
      ? { kind: 'alternative', source: object, keyword: alternative, rule: '118.9', cost: way.cost }
      : { kind: 'printed', source: object, keyword: null, rule: '202.1', cost: [{ kind: 'mana', mana }] },
  ];
  for (const { keyword, ability } of additionalCosts(game, object)) {
    const times = ability.optional ? additional.filter((each) => each === keyword).length : 1;
    for (let paid = 0; paid < times; paid++)
      costs.push({ kind: 'additional', source: object, keyword, rule: '118.8', cost: ability.cost });
  }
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
