import type { Dungeon, KeywordEffect } from '../cards/keyword-effects.ts';
import { signalOn } from '../events/actions.ts';
import { event, NO_CAUSE } from '../events/event.ts';
import { noteDeparture } from '../events/last-known.ts';
import { perform } from '../events/perform.ts';
import { EXPLORER, inCommandZone } from '../keywords/designations.ts';
import { BEARER, RING, ringAbilities } from '../keywords/ring.ts';
import { hasType, permanentsOf } from '../layers/characteristics.ts';
import { ask } from '../run/run.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { mark, unmark } from '../state/marks.ts';
import { objectAt, playerAt, remember, setObject } from '../state/objects.ts';
import { relocate } from '../state/zones.ts';
import { isPending } from '../triggers/pending.ts';
import { chooseAmong } from './choices.ts';
import { emblemOf } from './emblems.ts';
import type { Execution } from './execution.ts';

/** A dungeon lies in the command zone like an emblem, and remembers where the venture marker can go next. */
const dungeonOf = (game: Game, player: PlayerId): ObjectId | undefined =>
  playerAt(game, player).command.find((id) => objectAt(game, id).memory.room);

function waysOn(game: Game, dungeon: ObjectId): readonly string[] {
  const { room = '', passages } = objectAt(game, dungeon).memory;
  return passages?.[room] ?? [];
}

/** 701.49. */
export function venture(execution: Execution, effect: KeywordEffect & { kind: 'venture' }): void {
  const { game, scope } = execution;
  for (const player of execution.players(effect.player)) {
    const pick = ([suggested = '', ...others]: readonly string[]): string =>
      others.length === 0
        ? suggested
        : ask(game, {
            kind: 'name',
            player,
            source: scope.self,
            need: 'choice',
            suggested,
            options: [suggested, ...others],
          });
    const now = dungeonOf(game, player);
    if (now !== undefined && waysOn(game, now).length > 0) {
      enterRoom(execution, now, pick(waysOn(game, now)));
      continue;
    }
    if (now !== undefined) complete(game, player, now);
    const chosen = pick(effect.dungeons.map(({ name }) => name));
    const { rooms } = effect.dungeons.find(({ name }) => name === chosen) as Dungeon;
    const abilities = rooms.map(({ name: detail, body }) =>
      inCommandZone({ kind: 'triggered', on: [{ type: 'keyword', subject: 'self', detail }], body }),
    );
    const dungeon = emblemOf(game, player, chosen, abilities);
    remember(game, dungeon, { passages: Object.fromEntries(rooms.map(({ name, leadsTo }) => [name, leadsTo])) });
    enterRoom(execution, dungeon, rooms[0]?.name ?? '');
  }
}

function enterRoom({ game, cause }: Execution, dungeon: ObjectId, room: string): void {
  remember(game, dungeon, { room });
  signalOn(game, room, [dungeon], cause);
}

/** 309.7. */
function complete(game: Game, player: PlayerId, dungeon: ObjectId): void {
  noteDeparture(game, [dungeon]);
  relocate(game, dungeon, 'none');
  emblemOf(game, player, EXPLORER, []);
  signalOn(game, 'completeDungeon', [player], NO_CAUSE);
}

/** 704.5t. */
export function completeDungeons(game: Game): void {
  for (const player of game.state.present) {
    const now = dungeonOf(game, player);
    if (now !== undefined && waysOn(game, now).length === 0 && !isPending(game, now, () => true))
      complete(game, player, now);
  }
}

/** 701.54. The source of the event is the creature that was chosen. */
export function tempt({ game, scope: { you: player, self: source } }: Execution): void {
  const ring = emblemOf(game, player, RING, ringAbilities());
  setObject(game, ring, { counters: { temptation: (objectAt(game, ring).counters.temptation ?? 0) + 1 } });
  const own = permanentsOf(game, player);
  const candidates = own.filter((id) => hasType(game, id, 'creature'));
  const [bearer = null] = chooseAmong(game, { player, source, purpose: 'choose', candidates, min: 1, max: 1 });
  if (bearer !== null) {
    for (const id of own) unmark(game, id, BEARER);
    mark(game, bearer, BEARER);
  }
  perform(game, [event('keyword', player, player, { source: bearer, by: player }, { detail: 'tempt' })]);
}
