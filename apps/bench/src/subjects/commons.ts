import type { GameSetup } from '@uhrwerk/engine';
import { Chance, playGame, randomBot, simulate } from '@uhrwerk/engine/bots';
import { automatedCards, BASIC_LANDS } from '../automated.ts';
import { baselineDuel } from '../baseline.ts';
import { median, repeated, report, withCpuTime } from '../measure.ts';
import { sharedFile } from '../product.ts';

const SEATS = 5;
const [SPELLS, LANDS] = [130, 70];
const TURNS = 200;

const [file, baseline] = [sharedFile('data/oracle-cards.json.gz'), sharedFile('bench')];
if (file && baseline) {
  const { cards, commons } = await automatedCards(file);
  const spells = commons.filter(({ faces }) => !faces[0].types.includes('land')).map(({ name }) => name);

  const endless = (seed: number): GameSetup => {
    const chance = new Chance(seed);
    const deck = () => [...chance.some(spells, SPELLS, SPELLS), ...repeated(LANDS, () => chance.pick(BASIC_LANDS))];
    const players = repeated(SEATS, (seat) => ({ name: `Seat ${seat + 1}`, deck: deck() }));
    return { seed, format: { name: 'endless', variant: 'timed' }, players };
  };
  const options = { cards, bots: [randomBot] };
  const microsecondsAnInput = (play: () => number) => {
    const [inputs, seconds] = withCpuTime(play);
    return (seconds * 1e6) / inputs;
  };
  const duels = (seed: number) => simulate({ ...options, setup: baselineDuel(baseline), games: 300, seed }).inputs;
  const evenings = (first: number) =>
    repeated(3, (game) => playGame({ ...options, setup: endless(first + game), maxTurns: TURNS }).inputs).reduce(
      (sum, inputs) => sum + inputs,
    );

  duels(0);
  evenings(100);
  const runs = repeated(7, (run) => {
    const [duel, evening] = [() => duels(run + 1), () => evenings(run * 3)].map(microsecondsAnInput) as [
      number,
      number,
    ];
    return { evening, share: duel / evening };
  });
  report('Five-player endless games of random commons', median(runs.map(({ evening }) => evening)), 'µs/input');
  report('  share of the rate of red against green', median(runs.map(({ share }) => share)), '', { atLeast: 0.25 });

  const stretches = repeated(5, () => ({ inputs: 0, permanents: 0, time: 0, bytes: 0 }));
  let clock = performance.now();
  playGame({
    ...options,
    setup: endless(1000),
    maxTurns: stretches.length * TURNS,
    onInput({ state }) {
      const stretch = stretches[Math.floor((state.turn.number - 1) / TURNS)];
      if (!stretch) return;
      stretch.time += performance.now() - clock;
      stretch.permanents += state.battlefield.length;
      if (stretch.inputs++ % 200 === 0) stretch.bytes = JSON.stringify(state).length;
      clock = performance.now();
    },
  });
  for (const [index, { inputs, permanents, time, bytes }] of stretches.entries()) {
    const board = `${Math.round(permanents / inputs)} permanents, ${Math.round(bytes / 1000)} kB of state`;
    report(`One game, to turn ${(index + 1) * TURNS}: ${board}`, (time * 1000) / inputs, 'µs/input');
  }
}
