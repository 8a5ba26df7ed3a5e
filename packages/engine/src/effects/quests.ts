import type { KeywordEffect } from '../cards/keyword-effects.ts';
import { when } from '../cards/words/abilities.ts';
import { signalOn } from '../events/actions.ts';
import { event, NO_CAUSE } from '../events/event.ts';
import { noteDeparture } from '../events/last-known.ts';
import { perform } from '../events/perform.ts';
import { EXPLORER, inCommandZone } from '../keywords/designations.ts';
import { DUNGEONS, type Dungeon, type Room, UNDERCITY } from '../keywords/dungeons.ts';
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

interface Whereabouts {
  readonly id: ObjectId;
  readonly room: Room;
}

/** A dungeon lies in the command zone like an emblem, and remembers the room of the venture marker. */
function whereaboutsOf(game: Game, player: PlayerId): Whereabouts | undefined {
  for (const id of playerAt(game, player).command) {
    const { copied, memory } = objectAt(game, id);
    const room = copied && memory.room && DUNGEONS[copied.name]?.()[memory.room];
    if (room) return { id, room };
  }
  return undefined;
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
    const now = whereaboutsOf(game, player);
    if (now?.room.leadsTo.length) {
      enterRoom(execution, now.id, pick(now.room.leadsTo));
      continue;
    }
    if (now) complete(game, player, now.id);
    const name = effect.byInitiative ? UNDERCITY : pick(Object.keys(DUNGEONS).filter((each) => each !== UNDERCITY));
    const rooms = (DUNGEONS[name] as () => Dungeon)();
    const abilities = Object.entries(rooms).map(([detail, { text }]) =>
      inCommandZone(when({ type: 'keyword', subject: 'self', detail }, ...text)),
    );
    enterRoom(execution, emblemOf(game, player, name, abilities), pick(Object.keys(rooms).slice(0, 1)));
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
    const now = whereaboutsOf(game, player);
    if (now?.room.leadsTo.length === 0 && !isPending(game, now.id, () => true)) complete(game, player, now.id);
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
