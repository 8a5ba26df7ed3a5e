import { createGame, type Game, type GameSetup, type Input, type Match, playerAt } from '@uhrwerk/engine';
import { defaultInput } from '@uhrwerk/engine/bots';
import { starterCards as cards } from '@uhrwerk/engine/starter';
import { elapsed, median, percentile, repeated, report } from '../measure.ts';

const PLAYERS = 7;
const LANDS = ['Mountain', 'Island', 'Forest', 'Plains', 'Swamp'];
const OTHERS = [
  'Grizzly Bears',
  'Birds of Paradise',
  'Wind Drake',
  'Mind Stone',
  'Frost Titan',
  'Prophet of Kruphix',
  'Memnite',
];
const COST_CHANGERS = ['Thalia, Guardian of Thraben', 'Baral, Chief of Compliance', 'Trinisphere'];
const MIX = [...LANDS, ...OTHERS];

function crowdedTable(permanents: number): GameSetup {
  const players = repeated(PLAYERS, (seat) => ({
    name: `Seat ${seat + 1}`,
    hand: ['Lightning Bolt', 'Grizzly Bears', 'Giant Growth'],
    library: ['Wastes'],
    battlefield: [
      ...(seat === 0 ? COST_CHANGERS : []),
      ...repeated(Math.ceil(permanents / PLAYERS), (index) => MIX[index % MIX.length] as string),
    ],
  }));
  return { players };
}

/** Casts Lightning Bolt and lets it resolve. It gives the time of each input. */
function castBolt(match: Match<Game>): number[] {
  const start = match.save();
  const send = (input: Input) =>
    elapsed(() => {
      const { refusal } = match.send(input);
      if (refusal) throw new Error(`Refused: ${refusal.code}`);
    });
  const times = [send({ type: 'cast', card: playerAt(match.table(), 0).hand[0] as number })];
  while (match.question && match.state.stack.length > 0) times.push(send(defaultInput(match.question)));
  match.restore(start);
  return times;
}

/** With `askAll` the game stops in each step, as it does for a judge who is stepping. */
function stepTime(permanents: number): number {
  const match = createGame(crowdedTable(permanents), { cards, trace: true, askAll: true, shortcuts: false });
  repeated(50, () => castBolt(match));
  return percentile(repeated(200, () => castBolt(match)).flat(), 0.99);
}

const usual = stepTime(150);
report('One traced step, 7 players and 150 permanents, p99', usual, 'ms', { atMost: 2 });
report('  with 1,500 permanents', stepTime(1500) / usual, 'times', { atMost: 12 });

const duel: GameSetup = {
  players: [
    { name: 'Ana', hand: ['Lightning Bolt'], battlefield: ['Mountain', 'Mountain', 'Mountain'] },
    { name: 'Ben', battlefield: COST_CHANGERS },
  ],
};
for (const trace of [true, false]) {
  const match = createGame(duel, { cards, trace, shortcuts: false });
  const wholeCast = () => castBolt(match).reduce((sum, time) => sum + time);
  repeated(500, wholeCast);
  report(
    `One whole cast under three cost changes, resolved, ${trace ? 'traced' : 'untraced'}`,
    median(repeated(500, wholeCast)),
    'ms',
  );
}
