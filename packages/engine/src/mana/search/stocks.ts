import { NEEDED, type Problem, type Producer, TAPPED } from './problem.ts';

/** What each object of a group can give once: being tapped, or being removed. */
export interface Stock {
  readonly group: number;
  readonly mark: number;
}

/** The stocks of which one use of a producer takes `count` objects. Without any, only its limit stops it. */
export interface Draw {
  readonly stocks: readonly number[];
  readonly count: number;
}

/** A producer that takes several things is counted against one of them: the one that adds least to the stocks so far. */
export function stocksOf({ producers, groups }: Problem): { stocks: Stock[]; draws: Draw[] } {
  const stocks: Stock[] = [];
  const draws = producers.map((): Draw => ({ stocks: [], count: 1 }));
  const indexOf = (group: number, mark: number) =>
    stocks.findIndex((stock) => stock.group === group && stock.mark === mark);
  const options = producers.map((each, producer) => ({ producer, takes: takesOf(each) }));
  for (const { producer, takes } of options.sort((a, b) => a.takes.length - b.takes.length)) {
    const added = takes.map(({ among, mark, count }) =>
      among.reduce((sum, group) => sum + (indexOf(group, mark) < 0 ? groups[group]! / count : 0), 0),
    );
    const take = takes[added.indexOf(Math.min(...added))];
    if (!take) continue;
    const { among, mark, count } = take;
    for (const group of among) if (indexOf(group, mark) < 0) stocks.push({ group, mark });
    draws[producer] = { stocks: among.map((group) => indexOf(group, mark)), count };
  }
  return { stocks, draws };
}

const takesOf = ({ claims }: Producer) =>
  claims.flatMap(({ use, among, count }) =>
    [TAPPED, NEEDED].filter((mark) => count > 0 && use.blockedBy & mark).map((mark) => ({ among, mark, count })),
  );
