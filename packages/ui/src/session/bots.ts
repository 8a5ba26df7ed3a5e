import type { Input, PlayerId } from '@uhrwerk/engine';
import { type Answerer, greedyBot, randomBot, subSeed, view } from '@uhrwerk/engine/bots';
import type { Session } from './session.ts';

const BOTS = { greedy: greedyBot, random: randomBot };
const seated = new WeakMap<Session, ReadonlyMap<PlayerId, Answerer>>();

const seat = ({ bots, scenario: { seed = 1 } }: Session) =>
  new Map([...bots].map(([player, name]) => [player, BOTS[name](subSeed(seed, player))]));

/** What the bot that is asked at this table does. */
export function botInput(session: Session, table: number): Input {
  const answerers = seated.get(session) ?? seat(session);
  seated.set(session, answerers);
  const game = session.match.table(table);
  const { question } = game;
  const answer = question && answerers.get(question.player);
  if (!answer) throw new Error(`No bot is asked at table ${table}`);
  return answer(view(game, question.player), question);
}
