import { createGame } from '@uhrwerk/engine';
import { greedyBot, view } from '@uhrwerk/engine/bots';
import { starterCards as cards, starterDecks } from '@uhrwerk/engine/starter';
import { type LoggedInput, recordScenario } from '@uhrwerk/scenario/record';
import { type Scenario, setupOf } from '@uhrwerk/scenario/run';

const NAMES = ['Ana', 'Ben', 'Cem', 'Dia', 'Eli', 'Fay', 'Gus'];
const LANDS = ['2 Mountain', '2 Island', 'Forest', 'Plains', 'Swamp'];
const OTHERS = [
  ...[
    'Grizzly Bears',
    'Birds of Paradise',
    'Wind Drake',
    'Mind Stone',
    'Hill Giant',
    'Giant Spider',
    'Memnite',
    'Craw Wurm',
  ],
  ...['Soul Warden', 'Savannah Lions', 'Bonesplitter', 'Rod of Ruin', 'Typhoid Rats', 'Wall of Mist', 'Coral Merfolk'],
];

/** Seven players with 154 permanents, few of which pile up. Their life outlasts a long game. */
export const CROWDED_TABLE: Scenario = {
  title: 'A crowded table',
  seed: 1,
  format: { name: 'clockwise', direction: 'left' },
  players: NAMES.map((name, seat) => {
    const deck = starterDecks[seat % starterDecks.length]?.cards ?? [];
    return {
      name,
      life: 2000,
      hand: ['Lightning Bolt', 'Giant Growth', 'Grizzly Bears', 'Divination', 'Forest'],
      battlefield: [...LANDS, ...OTHERS],
      library: [...deck, ...deck],
    };
  }),
};

/** That table, played on by bots. Every pass of priority is an input. */
export function longGame(length: number): Scenario {
  const settings = { shortcuts: false };
  const match = createGame(setupOf(CROWDED_TABLE, cards), { cards, ...settings });
  const bot = greedyBot(1);
  const inputs: LoggedInput[] = [];
  for (let { question } = match; question; { question } = match) {
    if (inputs.length >= length && question.kind === 'priority') break;
    const input = bot(view(match.table(), question.player), question);
    inputs.push({ input });
    match.send(input);
  }
  return recordScenario({ ...CROWDED_TABLE, title: 'A long game' }, inputs, { cards, settings });
}
