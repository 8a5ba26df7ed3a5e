// npm run soak -- --cards POOL [--games N] [--first N] [--every-card]
//
// Bots play games of every format with cards from the whole automated pool, and the invariants are checked after each
// input. A game's number is its seed, so `--first N --games 1` plays it again.
import { parseArgs } from 'node:util';
import { type Card, type GameEvent, type GameSetup, slotOf } from '@uhrwerk/engine';
import { greedyBot, playGame, randomBot } from '@uhrwerk/engine/bots';
import { automatedCards } from '../automated.ts';
import { dealer, tailoredTo } from './games.ts';
import { differenceOnReplay, lastMoment, type Move } from './replay.ts';

const TURNS_A_SEAT = 3;
const REPLAYED_EVERY = 50;
const PROGRESS_EVERY = 100;
/** For the cards that nobody has played: rounds of ordinary games that feature five each, then of games for one. */
const [SHARED_ROUNDS, ROUNDS] = [5, 60];
const PATIENCE_MICROSECONDS = 5_000_000;

const { values } = parseArgs({
  options: {
    cards: { type: 'string' },
    games: { type: 'string', default: '1000' },
    first: { type: 'string', default: '1' },
    'every-card': { type: 'boolean' },
  },
});
if (!values.cards) throw new Error('Name a pool with --cards');
process.chdir(process.env.INIT_CWD ?? '.');

const { cards, all } = await automatedCards(values.cards);
const deal = dealer(all);
const unplayed = new Set(all.map(({ name }) => name));
const faults = new Map<string, number>();
const totals = { games: 0, turns: 0, inputs: 0, casts: 0 };

/** Cast, spliced, or played as a land. What has no mana cost may also have attacked. */
function playedBy({ input, after: { history, objects } }: Move): string[] {
  const cardOf = (id: number) => objects[slotOf(id)]?.card ?? [];
  const isCostless = (id: number) => cards.get(objects[slotOf(id)]?.card ?? '')?.faces[0].manaCost === null;
  const isPlay = ({ type, subject }: GameEvent) => type === 'cast' || (type === 'attack' && isCostless(subject));
  const land = input.type === 'play' ? [input.card] : [];
  const spliced = history.some(({ type }) => type === 'reveal')
    ? objects.flatMap(({ spell }) => spell?.spliced ?? [])
    : [];
  return [...history.filter(isPlay).map(({ subject }) => subject), ...spliced, ...land].flatMap(cardOf);
}

function play(setup: GameSetup, about: string, turnsASeat = TURNS_A_SEAT): void {
  const seed = setup.seed as number;
  const moves: Move[] = [];
  const start = process.threadCpuUsage();
  const { error, turns, inputs, casts } = playGame({
    setup,
    cards,
    bots: seed % 4 === 0 ? [randomBot, greedyBot] : [randomBot],
    maxTurns: turnsASeat * setup.players.length,
    check: true,
    onInput({ state }, sent) {
      moves.push({ ...sent, after: state });
      if (process.threadCpuUsage(start).user > PATIENCE_MICROSECONDS) throw new Error('The game takes too long');
    },
  });
  for (const move of moves) for (const name of playedBy(move)) unplayed.delete(name);
  totals.games++;
  totals.turns += turns;
  totals.inputs += inputs;
  totals.casts += casts;
  if (totals.games % PROGRESS_EVERY === 0) console.error(`${totals.games} games, ${totals.inputs} inputs`);
  const fault = error?.message ?? (seed % REPLAYED_EVERY === 0 ? differenceOnReplay(setup, cards, moves) : null);
  if (!fault) return;
  const kind = fault.replaceAll(/\d+/g, 'N').slice(0, 120);
  console.log(`\n${about}: ${fault}`);
  if (error && !faults.has(kind)) console.log(lastMoment(setup, cards, error.inputs));
  faults.set(kind, (faults.get(kind) ?? 0) + 1);
}

const [first, games] = [Number(values.first), Number(values.games)];
for (let seed = first; seed < first + games; seed++) play(deal(seed), `Game ${seed}`);
for (let round = 1; values['every-card'] && round <= ROUNDS; round++) {
  const left = all.filter(({ name }) => unplayed.has(name));
  const size = round <= SHARED_ROUNDS ? 5 : 1;
  for (let at = 0; at < left.length; at += size) {
    const seed = round * all.length + at;
    const featured = left.slice(at, at + size).map(({ name }) => name);
    const about = `Game ${seed}, of ${featured.join('; ')}`;
    if (size > 1) play(deal(seed, featured), about);
    else play(tailoredTo(left[at] as Card, seed), about, 2 * TURNS_A_SEAT);
  }
}

const broken = faults.values().reduce((sum, count) => sum + count, 0);
console.log('\n', { ...totals, broken, cards: all.length, played: all.length - unplayed.size });
for (const [kind, count] of faults) console.log(count, kind);
if (values['every-card'] && unplayed.size > 0) console.log(`Never played: ${[...unplayed].join('; ')}`);
process.exitCode = broken > 0 ? 1 : 0;
