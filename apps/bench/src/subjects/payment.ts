import { createGame, playerAt } from '@uhrwerk/engine';
import { subSeed } from '@uhrwerk/engine/bots';
import {
  activated,
  addAnyColor,
  addMana,
  artifact,
  cardSource,
  defineCard,
  payingLife,
  sacrificeSelf,
  sacrificing,
  spell,
  tapSelf,
} from '@uhrwerk/engine/cards';
import { elapsed, median, percentile, repeated, report } from '../measure.ts';

const tapFor = (...choices: string[]) => activated([tapSelf], addMana(...choices));
const SOURCES = [
  { name: 'Basic', type: 'Land', abilities: [tapFor('{G}')] },
  { name: 'Dual', type: 'Land', abilities: [tapFor('{W}', '{U}')] },
  { name: 'Other Dual', type: 'Land', abilities: [tapFor('{B}', '{R}')] },
  { name: 'Painful', type: 'Land', abilities: [activated([tapSelf, payingLife(1)], addAnyColor)] },
  {
    name: 'Filter',
    type: 'Land',
    abilities: [tapFor('{C}'), activated(['{W/U}', tapSelf], addMana('{W}{W}', '{W}{U}', '{U}{U}'))],
  },
  { name: 'Grotto', type: 'Land', abilities: [tapFor('{C}'), activated(['{1}', tapSelf], addAnyColor)] },
  { name: 'Ring', type: 'Artifact', abilities: [tapFor('{C}{C}')] },
  { name: 'Signet', type: 'Artifact', abilities: [activated(['{1}', tapSelf], addMana('{U}{B}'))] },
  { name: 'Petal', type: 'Artifact', abilities: [activated([tapSelf, sacrificeSelf], addAnyColor)] },
  { name: 'Furnace', type: 'Artifact', abilities: [activated([sacrificing(artifact)], addMana('{C}{C}'))] },
].map(defineCard);

/** The time from announcing a spell of a random cost to its being paid, or refused, on 30 random sources. */
function attempt(seed: number): { time: number; isPaid: boolean } {
  const drawn = (index: number, below: number) => Math.abs(subSeed(seed, index)) % below;
  const coloured = repeated(drawn(0, 14), (index) => `{${'WUBRG'[drawn(index + 1, 5)]}}`);
  const cost = `{${drawn(20, 36)}}${coloured.join('')}`;
  const cards = cardSource([...SOURCES, defineCard({ name: 'Spell', type: 'Sorcery', cost, abilities: [spell()] })]);
  const battlefield = repeated(30, (index) => SOURCES[drawn(index + 30, SOURCES.length)]?.name as string);
  const setup = { players: [{ name: 'Ana', hand: ['Spell'], battlefield }, { name: 'Ben' }] };
  const match = createGame(setup, { cards, shortcuts: false });
  const time = elapsed(() => match.send({ type: 'cast', card: playerAt(match.table(), 0).hand[0] as number }));
  return { time, isPaid: match.state.stack.length > 0 };
}

repeated(300, (seed) => attempt(seed + 1000));
const attempts = repeated(500, attempt);
for (const isPaid of [true, false]) {
  const times = attempts.filter((each) => each.isPaid === isPaid).map(({ time }) => time);
  report(
    `A cast with 30 mixed sources, ${isPaid ? 'paid' : 'found unpayable'} (${times.length} boards), median`,
    median(times),
    'ms',
    { atMost: 5 },
  );
  report('  p95', percentile(times, 0.95), 'ms', { atMost: 5 });
}
