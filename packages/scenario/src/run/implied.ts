import { type AlternativeCost, type Answer, type Cost, type Game, openProposal, type Question } from '@uhrwerk/engine';
import type { CastingKeys } from '../script.ts';
import { readPayItem, wordFor } from './payments.ts';

/** An answer of step 2 that follows from the keys, though the key for it does not spell it out. */
export function impliedChoice(game: Game, question: Question, keys: CastingKeys): Answer | undefined {
  const proposal = openProposal(game.state);
  const ways = (proposal?.ways ?? []).filter((way) => way !== null);
  const alt = keys.alt?.toLowerCase();
  if (question.kind === 'alternative') {
    const named = ways.filter((way) => goesBy(way, alt, question.options.includes(null)));
    return named.length === 0
      ? undefined
      : ((named.find(({ cost }) => isListed(cost, keys)) ?? named[0])?.keyword ?? 'alternative');
  }
  if (question.kind !== 'with') return undefined;
  // Retrace and jump-start are additional costs by the rules, and were chosen with the way.
  if (keys.with) return keys.with.map((word) => word.toLowerCase()).filter((word) => word !== proposal?.alternative);
  const either = question.options.filter(
    ({ keyword, cost, otherwise }) => otherwise || (keyword === 'additional' && isListed(cost, keys)),
  );
  if (either.length === 0) return undefined;
  return either.flatMap(({ keyword, cost, otherwise = [] }) => {
    if (isListed(cost, keys) !== isListed(otherwise, keys)) return isListed(cost, keys) ? keyword : [];
    return question.suggested.includes(keyword) ? keyword : [];
  });
}

/** A cast for nothing is `alternative`, whatever its keyword. What is no alternative cost needs no `alt` if it is the only way. */
function goesBy(
  { keyword = 'alternative', cost, plusManaCost }: AlternativeCost,
  alt: string | undefined,
  hasUsualWay: boolean,
) {
  if (alt === undefined) return !hasUsualWay && (plusManaCost === true || cost.length === 0);
  const name = keyword.replace(/\d$/, '');
  return name === alt.replace(/^mega/, '') || (alt === 'alternative' && cost.length === 0 && !plusManaCost);
}

/** `pay` names some part of it other than mana. */
const isListed = (costs: readonly Cost[], { pay = [] }: CastingKeys): boolean =>
  costs.some(
    (cost) =>
      cost.kind !== 'mana' &&
      pay.some((item) =>
        cost.kind === 'deed' ? readPayItem(item).names !== null : readPayItem(item).word === wordFor(cost),
      ),
  );
