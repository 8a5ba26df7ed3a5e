import { hasKeyword } from '../layers/characteristics.ts';
import type { BlockOption } from '../run/questions.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { type Duty, groupBy } from './duties.ts';
import type { Block } from './state.ts';
import { blockToll } from './tolls.ts';

/** How many steps the search may take before it starts to drop its least promising plans. */
const EFFORT = 200_000;

/** One block, and what it does for the requirements. */
interface Move {
  readonly block: Block;
  /** How many duties it obeys that only this blocker can. */
  readonly own: number;
  /** A mark for each duty it obeys that another blocker could obey as well. */
  readonly shared: readonly bigint[];
  /** Against menace: the mark of the attacker's first blocker. The next bit marks its second. */
  readonly menace: bigint | null;
}

interface Plan {
  readonly blocks: { readonly last: Block; readonly earlier: Plan['blocks'] } | null;
  readonly size: number;
  readonly obeyed: number;
  /** All that later blockers need to know about it. */
  readonly marks: bigint;
  /** Attackers with menace that have just one blocker. A plan is legal without any. */
  readonly halfBlocked: number;
}

/**
 * The fewest free blocks that obey the most requirements (509.1c). Blockers depend on each other only through menace
 * and "must be blocked", so the search goes blocker by blocker and keeps the best plan for each combination of those.
 * A board with too many combinations still gets a legal declaration, though perhaps not the very best.
 */
export function dutifulBlocks(game: Game, options: readonly BlockOption[], duties: readonly Duty<Block>[]): Block[] {
  if (duties.length === 0) return [];
  const moves = usefulMoves(game, options, duties);
  const width = Math.ceil(EFFORT / moves.length);
  let best: Plan = { blocks: null, size: 0, obeyed: 0, marks: 0n, halfBlocked: 0 };
  let plans = [best];
  for (const choices of groupBy(moves, ({ block }) => block.blocker).values()) {
    const byMarks = new Map(plans.map((plan) => [plan.marks, plan]));
    for (const plan of plans) {
      for (const move of choices) {
        const next = extended(plan, move);
        const rival = byMarks.get(next.marks);
        if (!rival || isBetter(next, rival)) byMarks.set(next.marks, next);
        if (next.halfBlocked === 0 && isBetter(next, best)) best = next;
      }
    }
    plans = [...byMarks.values()].sort((a, b) => promise(b) - promise(a)).slice(0, width);
  }
  const blocks: Block[] = [];
  for (let link = best.blocks; link; link = link.earlier) blocks.push(link.last);
  return blocks.reverse();
}

const isBetter = (a: Plan, b: Plan): boolean => a.obeyed > b.obeyed || (a.obeyed === b.obeyed && a.size < b.size);

const promise = ({ obeyed, halfBlocked }: Plan): number => obeyed - halfBlocked / 2;

function extended(plan: Plan, { block, own, shared, menace }: Move): Plan {
  let { obeyed, marks, halfBlocked } = plan;
  for (const mark of shared) {
    if (!(marks & mark)) obeyed++;
    marks |= mark;
  }
  if (menace !== null && !(marks & (menace << 1n))) {
    const isSecond = (marks & menace) !== 0n;
    halfBlocked += isSecond ? -1 : 1;
    marks |= isSecond ? menace << 1n : menace;
  }
  return {
    blocks: { last: block, earlier: plan.blocks },
    size: plan.size + 1,
    obeyed: obeyed + own,
    marks,
    halfBlocked,
  };
}

/** Free blocks that obey a duty, or that help one which does against menace. */
function usefulMoves(game: Game, options: readonly BlockOption[], duties: readonly Duty<Block>[]): Move[] {
  let bits = 0n;
  const newMark = () => 1n << (2n * bits++);
  const menaces = new Map<ObjectId, bigint>();
  const ways = duties.flatMap((duty) => {
    const mark = duty.action === 'beBlocked' ? newMark() : null;
    return duty.ways.map((block) => ({ block, mark }));
  });
  for (const attacker of new Set(ways.map(({ block }) => block.attacker))) {
    if (hasKeyword(game, attacker, 'menace')) menaces.set(attacker, newMark());
  }
  const waysByBlock = groupBy(ways, ({ block }) => keyOfBlock(block));
  return options
    .flatMap(({ blocker, attackers }) => attackers.map((attacker) => ({ blocker, attacker })))
    .map((block): Move => {
      const obeyed = waysByBlock.get(keyOfBlock(block)) ?? [];
      const shared = obeyed.flatMap(({ mark }) => mark ?? []);
      return { block, own: obeyed.length - shared.length, shared, menace: menaces.get(block.attacker) ?? null };
    })
    .filter(({ block, own, shared, menace }) => (own > 0 || shared.length > 0 || menace) && !blockToll(game, [block]));
}

export const keyOfBlock = ({ blocker, attacker }: Block): string => `${blocker}>${attacker}`;
