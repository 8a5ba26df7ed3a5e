import { type CardIntervention, type Game, isPlayer, objectAt, type PlayerId } from '@uhrwerk/engine';
import { JUDGE_WORDS } from '@uhrwerk/engine/cards';
import type { Name } from '../scenario.ts';
import { type Edits, listOf } from '../script.ts';
import { pick, pickAll } from './names.ts';
import { requirePlayer } from './placements.ts';

/** The inputs for a judge's changes to cards, in the order in which they are made. */
export function* editsOf(game: Game, edits: Edits): Generator<CardIntervention> {
  const { battlefield, stack, seats, players } = game.state;
  const { create, cost, change, trigger, until = 'endOfTurn' } = edits;
  const player = (name: Name) => requirePlayer(seats, name);
  const named = (name: Name) => pick(game, name, [...battlefield, ...stack]);

  for (const type of ['tap', 'untap'] as const) {
    const able = battlefield.filter((id) => objectAt(game, id).tapped === (type === 'untap'));
    for (const card of pickAll(game, listOf(edits[type] ?? []), able)) yield { type, card };
  }
  for (const [name, counters] of Object.entries(edits.counters ?? {})) {
    for (const [counter, count] of Object.entries(counters))
      yield { type: 'addCounters', subject: named(name), counter, count };
  }
  for (const [name, count] of Object.entries(edits.draw ?? {})) yield { type: 'draw', player: player(name), count };
  for (const [name, mana] of Object.entries(edits.mana ?? {})) yield { type: 'addMana', player: player(name), mana };
  if (create) {
    const { token: given, count = 1 } = create;
    const token = typeof given === 'object' && 'copyOf' in given ? named(given.copyOf) : given;
    yield { type: 'createTokens', player: player(create.player), token, count };
  }
  for (const action of JUDGE_WORDS.costs) {
    if (!cost?.[action]) continue;
    const card = pick(game, cost.card, [...stack, ...players.flatMap(({ hand }) => hand)]);
    yield { type: 'changeCost', card, action, mana: cost[action] };
  }
  if (change) {
    const { card, controller, ...traits } = change;
    yield { type: 'modify', card: named(card), traits, controller: controller ? player(controller) : null, until };
  }
  if (typeof trigger === 'string') yield { type: 'trigger', card: named(trigger), ability: null };
  else if (trigger) yield { type: 'trigger', card: named(trigger.card), ability: trigger.ability - 1 };
  for (const [name, action] of Object.entries(edits.allow ?? {}))
    yield { type: 'allow', subject: named(name), action, until };
  for (const [name, action] of Object.entries(edits.forbid ?? {}))
    yield { type: 'forbid', subject: named(name), action, until };
  if (edits.ruled) yield { type: 'ruled' };
}

/** At whose table it is made, if it names a player. */
export function playerOf(edit: CardIntervention): PlayerId | undefined {
  if ('player' in edit) return edit.player;
  return 'subject' in edit && isPlayer(edit.subject) ? edit.subject : undefined;
}

/** The name that tells at which table they are made. */
export function firstCardOf({ tap, untap, cost, change, trigger, counters, allow, forbid }: Edits): Name | undefined {
  const source = typeof trigger === 'string' ? trigger : trigger?.card;
  return [tap, untap, cost?.card, change?.card, source, Object.keys({ ...counters, ...allow, ...forbid })]
    .flat()
    .find(Boolean);
}
