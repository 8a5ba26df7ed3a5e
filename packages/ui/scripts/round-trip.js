// npm run round-trip -- FOLDER... [--cards POOL] [--games N] [--seed N]
//
// Opens each passing scenario as the debugger does, exports it as a test with every check ticked, and runs the export
// with none but the starter cards and those it carries. The final state must be the same. The same goes for the
// scenario's inputs given by hand, for its link, and for games of random bots.
import { createReadStream, globSync, readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { randomBot, subSeed, view } from '@uhrwerk/engine/bots';
import { combineSources } from '@uhrwerk/engine/cards';
import { starterCardList, starterCards, starterDecks } from '@uhrwerk/engine/starter';
import { poolCards, recordCards } from '@uhrwerk/oracle';
import { Pool, readBulk } from '@uhrwerk/oracle/sources';
import {
  carryingCards,
  fromFragment,
  playScenario,
  RUNNER_SETTINGS,
  readScenario,
  recordScenario,
  recordsOf,
  toFragment,
} from '@uhrwerk/scenario';
import { testOf, testText } from '../src/export/test-file.ts';
import { Session } from '../src/session/session.ts';
import { endOf } from '../src/session/timeline.ts';
import { lineOf, scenarioOf } from '../src/storage/scenario-of.ts';

const INPUTS_A_GAME = 100;
const FORMATS = [
  { name: 'free-for-all' },
  { name: 'clockwise' },
  { name: 'clockwise', reversal: 'each-round' },
  { name: 'endless', variant: 'mutual-destruction', reward: 'extra-turn' },
];

const { values, positionals: folders } = parseArgs({
  options: {
    cards: { type: 'string' },
    games: { type: 'string', default: '200' },
    seed: { type: 'string', default: '1' },
  },
  allowPositionals: true,
});
process.chdir(process.env.INIT_CWD ?? '.');
const records = values.cards ? await readBulk(Readable.toWeb(createReadStream(values.cards))) : [];
const allCards = combineSources(starterCards, poolCards(Pool.of(records)));
const withCarried = (scenario, cards) => combineSources(recordCards(recordsOf(scenario)), cards);

/** The steps that a shortcut skips are missing from the turns' histories. */
const withoutSteps = (key, value) =>
  ['history', 'lastTurn'].includes(key) && Array.isArray(value) ? value.filter(({ type }) => type !== 'step') : value;
const statesOf = (match) => match.save().map(({ state }) => JSON.parse(JSON.stringify(state, withoutSteps)));

function insistSame(way, match, wanted) {
  if (!isDeepStrictEqual(statesOf(match), wanted)) throw new Error(`${way} ends in another state`);
}

function checkExport(way, game, cards, wanted) {
  const { base, rows } = testOf(game, cards);
  const text = testText(
    base,
    rows.map((row) => ({ ...row, isTicked: true })),
  );
  const reading = readScenario(text);
  if (!reading.ok) throw new Error(`${way} is unreadable: ${reading.problem.message}`);
  const { match, failure } = playScenario(reading.scenario, withCarried(reading.scenario, starterCards));
  if (failure) throw new Error(`${way} fails at ${failure.path.join('.')}: ${failure.message}`);
  insistSame(way, match, wanted);
}

async function checkLink(session) {
  const { scenario } = await fromFragment(await toFragment(scenarioOf(session)));
  const { match } = new Session(scenario, { cards: withCarried(scenario, starterCards) });
  insistSame('the link', match, statesOf(session.match));
}

async function checkFile(file) {
  const { scenario } = readScenario(readFileSync(file, 'utf8'));
  const cards = scenario && withCarried(scenario, allCards);
  const { match, steps, failure } = scenario ? playScenario(scenario, cards) : { failure: true };
  if (failure) return 'skipped';
  const wanted = statesOf(match);
  const session = new Session(scenario, { cards });
  session.goTo(endOf(session.timeline.tip));
  checkExport('the export', lineOf(session, 'tip'), cards, wanted);
  await checkLink(session);
  const inputs = steps.flatMap(({ exchanges, refusal }) => (refusal ? [] : exchanges));
  const byHand = recordScenario(scenario, inputs, { cards, settings: RUNNER_SETTINGS });
  checkExport('the export of its inputs', carryingCards(byHand, cards), cards, wanted);
  return 'passed';
}

/** Every other game begins in the thick of it, with automated cards from the whole pool. */
function setUpOf(seed) {
  let draws = 0;
  const pick = (list) => list[Math.abs(subSeed(seed, draws++)) % list.length];
  function anyCard() {
    const { name } = pick(records.length > 0 ? records : starterCardList);
    return allCards.get(name).unread.length === 0 ? `1 ${name}` : anyCard();
  }
  const some = (length) => Array.from({ length }, anyCard);
  const lands = ['3 Plains', '3 Island', '3 Swamp', '3 Mountain', '3 Forest'];
  const zones = () =>
    seed % 2 ? { deck: pick(starterDecks).cards } : { life: 8, battlefield: lands, hand: some(7), library: some(15) };
  const players = Array.from({ length: pick([2, 3, 4]) }, (_, seat) => ({ name: `P${seat + 1}`, ...zones() }));
  return { seed, format: pick(FORMATS), players };
}

async function checkGame(seed) {
  const session = new Session(setUpOf(seed), { cards: allCards });
  const { match } = session;
  const bot = randomBot(seed);
  for (let inputs = 0; match.question && (inputs < INPUTS_A_GAME || match.question.kind !== 'priority'); inputs++) {
    session.actForBot(bot(view(match.table(), match.question.player), match.question), 0);
    if (session.view().fault) throw new Error(`the engine failed: ${session.view().fault}`);
  }
  checkExport('the export', lineOf(session, 'tip'), allCards, statesOf(match));
  await checkLink(session);
  return 'passed';
}

async function checkAll(what, subjects, check) {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const subject of subjects) {
    const verdict = await check(subject).catch(({ message }) => console.log(`FAIL ${subject}: ${message}`));
    counts[verdict ?? 'failed']++;
  }
  console.log(`round trips of ${what}: ${counts.passed} passed, ${counts.failed} failed, ${counts.skipped} skipped`);
  if (counts.failed > 0 || (subjects.length > 0 && counts.passed === 0)) process.exitCode = 1;
}

await checkAll(
  'files',
  folders.flatMap((folder) => globSync(`${folder}/**/*.{yaml,yml,json}`).sort()),
  checkFile,
);
await checkAll(
  'games',
  Array.from({ length: Number(values.games) }, (_, index) => Number(values.seed) + index),
  checkGame,
);
