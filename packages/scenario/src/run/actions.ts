import { type PlayerId, tableOf } from '@uhrwerk/engine';
import type { Name } from '../scenario.ts';
import type { Action, ActionKeys, Interjection } from '../script.ts';
import { type Attempt, tablesOf } from './attempt.ts';
import { actWithCard, CARD_VERBS } from './card-actions.ts';
import { counted } from './counts.ts';
import { firstCardOf } from './edits.ts';
import { Failed } from './failure.ts';
import { interventionsOf, isInterjection } from './interjections.ts';
import { fitting } from './names.ts';
import { advance, declare, passTo, resolve } from './passing.ts';
import { requirePlayer } from './placements.ts';

/** Answers what was asked before anybody acted, such as the mulligans. */
export function settleTables(attempt: Attempt, only?: number): void {
  for (let table = 0; table < attempt.match.tableCount; table++) {
    attempt.table = table;
    if ((only ?? table) === table) attempt.settle();
  }
}

export function act(attempt: Attempt, action: Action): void {
  const stated = action.table ?? ('advance' in action ? action.advance.table : undefined);
  if ((stated ?? 1) > attempt.match.tableCount) throw new Failed('unreachable', 'Nobody sits at a second table.');
  settleTables(attempt, action.table && action.table - 1);
  attempt.table = (stated ?? 1) - 1;

  const verb = CARD_VERBS.find((key) => key in action);
  if (verb) actWithCard(attempt, verb, action as never);
  else if (isInterjection(action)) interject(attempt, action);
  else if ('resolve' in action) resolve(attempt, action.resolve);
  else if ('advance' in action) advance(attempt, action.advance);
  else if ('pass' in action) {
    const player = requirePlayer(attempt.game.state.seats, action.pass);
    goToPlayer(attempt, player);
    passTo(attempt, player);
    attempt.pass();
  } else if ('attack' in action || 'block' in action) {
    const pairs = 'attack' in action ? action.attack : action.block;
    if (action.by !== undefined) goToPlayer(attempt, requirePlayer(attempt.game.state.seats, action.by));
    else if (!stated) goToCard(attempt, Object.keys(pairs)[0]);
    declare(attempt, 'attack' in action ? 'attackers' : 'blockers', pairs);
  }
}

function interject(attempt: Attempt, action: Interjection & ActionKeys): void {
  if ('judge' in action && !action.table) goToCard(attempt, action.judge.move ?? firstCardOf(action.judge));
  for (const { input, player } of interventionsOf(attempt.game, action)) {
    if (player !== undefined && !action.table) goToPlayer(attempt, player);
    attempt.send(input);
    attempt.settle();
  }
}

function goToPlayer(attempt: Attempt, player: PlayerId): void {
  const states = tablesOf(attempt.match).map(({ state }) => state);
  attempt.table = Math.max(0, tableOf(states, player));
}

function goToCard(attempt: Attempt, name: Name | undefined): void {
  if (name === undefined || attempt.match.tableCount === 1) return;
  const zones = tablesOf(attempt.match).map((game) => fitting(game, counted(name).name).map(({ zone }) => zone));
  const onBattlefield = zones.findIndex((here) => here.includes('battlefield'));
  const inGame = zones.findIndex((here) => here.some((zone) => zone !== 'none'));
  attempt.table = onBattlefield >= 0 ? onBattlefield : Math.max(0, inGame);
}
