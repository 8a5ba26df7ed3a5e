import { controllerOf } from '../layers/characteristics.ts';
import type { BlockOption } from '../run/questions.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { crowdRefusal, fewestBlockers, mostBlockers, mostBlockingFor, mostBlocksBy } from './crowds.ts';
import type { Duty } from './duties.ts';
import type { Block } from './state.ts';
import { blockToll } from './tolls.ts';

/** How many steps the search may take before it starts to drop its least promising plans. */
const EFFORT = 200_000;

/** One block, and what it does for the requirements. */
interface Move {
  readonly block: Block;
  /** How many duties it obeys that no other block of the same plan can. */
  readonly own: number;
  /** A mark for each duty it obeys that another block could obey as well. */
  readonly shared: readonly bigint[];
  readonly crowd: Crowd | null;
}

/** For an attacker that only so many may block. They are counted in a plan's marks, in the byte at `shift`. */
interface Crowd {
  readonly shift: bigint;
  readonly fewest: number;
  readonly most: number;
}

interface Plan {
  readonly blocks: { readonly last: Block; readonly earlier: Plan['blocks'] } | null;
  readonly size: number;
  readonly obeyed: number;
  /** All that later blockers need to know about it. */
  readonly marks: bigint;
  /** Attackers that have too few blockers. A plan is legal without any. */
  readonly halfBlocked: number;
}

/**
 * The fewest free blocks that obey the most requirements (509.1c). Blockers depend on each other only through crowds
 * and "must be blocked", so the search goes blocker by blocker and keeps the best plan for each combination of those.
 * A board with too many combinations still gets a legal declaration, though perhaps not the very best.
 */
export function dutifulBlocks(game: Game, options: readonly BlockOption[], duties: readonly Duty<Block>[]): Block[] {
  if (duties.length === 0) return [];
  const moves = usefulMoves(game, options, duties);
  const [first] = options;
  const most = first ? mostBlockingFor(game, controllerOf(game, first.blocker)) : 0;
  const width = Math.ceil(EFFORT / moves.length);
  let best: Plan = { blocks: null, size: 0, obeyed: 0, marks: 0n, halfBlocked: 0 };
  let plans = [best];
  const keyOf = ({ marks, size }: Plan) => (Number.isFinite(most) ? marks * 256n + BigInt(size) : marks);
  for (const choices of rounds(game, moves)) {
    const byMarks = new Map(plans.map((plan) => [keyOf(plan), plan]));
    for (const plan of plans) {
      for (const move of choices) {
        const next = extended(plan, move);
        if (!next || next.size > most) continue;
        const rival = byMarks.get(keyOf(next));
        if (!rival || isBetter(next, rival)) byMarks.set(keyOf(next), next);
        if (next.halfBlocked === 0 && isBetter(next, best)) best = next;
      }
    }
    plans = [...byMarks.values()].sort((a, b) => promise(b) - promise(a)).slice(0, width);
  }
  const blocks: Block[] = [];
  for (let link = best.blocks; link; link = link.earlier) blocks.push(link.last);
  return inCompany(game, blocks.reverse(), options);
}

/** Each blocker's moves, once for every block that it can make. */
const rounds = (game: Game, moves: readonly Move[]): Move[][] =>
  [...Map.groupBy(moves, ({ block }) => block.blocker)].flatMap(([blocker, choices]) =>
    choices.slice(0, mostBlocksBy(game, blocker)).map(() => choices),
  );

/** One that can't block alone takes another along, or else is excused. */
function inCompany(game: Game, blocks: Block[], options: readonly BlockOption[]): Block[] {
  if (!crowdRefusal(game, blocks)) return blocks;
  const helper = blocksOf(options).find(
    (block) => !blockToll(game, [block]) && !crowdRefusal(game, [...blocks, block]),
  );
  return helper ? [...blocks, helper] : [];
}

const blocksOf = (options: readonly BlockOption[]): Block[] =>
  options.flatMap(({ blocker, attackers }) => attackers.map((attacker) => ({ blocker, attacker })));

const isBetter = (a: Plan, b: Plan): boolean => a.obeyed > b.obeyed || (a.obeyed === b.obeyed && a.size < b.size);

const promise = ({ obeyed, halfBlocked }: Plan): number => obeyed - halfBlocked / 2;

function extended(plan: Plan, { block, own, shared, crowd }: Move): Plan | null {
  for (let link = plan.blocks; link?.last.blocker === block.blocker; link = link.earlier) {
    if (link.last === block) return null;
  }
  let { obeyed, marks, halfBlocked } = plan;
  for (const mark of shared) {
    if (!(marks & mark)) obeyed++;
    marks |= mark;
  }
  if (crowd) {
    const { shift, fewest, most } = crowd;
    const before = Number((marks >> shift) & 0xffn);
    if (before >= most) return null;
    if (before < fewest || Number.isFinite(most)) marks += 1n << shift;
    halfBlocked += Number(before === 0) - Number(before + 1 === fewest);
  }
  return {
    blocks: { last: block, earlier: plan.blocks },
    size: plan.size + 1,
    obeyed: obeyed + own,
    marks,
    halfBlocked,
  };
}

/** Free blocks that obey a duty, or that help one which does to make up a crowd. */
function usefulMoves(game: Game, options: readonly BlockOption[], duties: readonly Duty<Block>[]): Move[] {
  let bits = 0n;
  const newShift = () => 8n * bits++;
  const crowds = new Map<ObjectId, Crowd>();
  const ways = duties.flatMap((duty) => {
    const isShared = duty.action === 'beBlocked' || (duty.ways.length > 1 && mostBlocksBy(game, duty.creature) > 1);
    const mark = isShared ? 1n << newShift() : null;
    return duty.ways.map((block) => ({ block, mark }));
  });
  for (const attacker of new Set(ways.map(({ block }) => block.attacker))) {
    const [fewest, most] = [fewestBlockers(game, attacker), mostBlockers(game, attacker)];
    if (fewest > 1 || Number.isFinite(most)) crowds.set(attacker, { shift: newShift(), fewest, most });
  }
  const waysByBlock = Map.groupBy(ways, ({ block }) => keyOfBlock(block));
  return blocksOf(options)
    .map((block): Move => {
      const obeyed = waysByBlock.get(keyOfBlock(block)) ?? [];
      const shared = obeyed.flatMap(({ mark }) => mark ?? []);
      return { block, own: obeyed.length - shared.length, shared, crowd: crowds.get(block.attacker) ?? null };
    })
    .filter(({ block, own, shared, crowd }) => (own > 0 || shared.length > 0 || crowd) && !blockToll(game, [block]));
}

export const keyOfBlock = ({ blocker, attacker }: Block): string => `${blocker}>${attacker}`;
