import type { Face } from '../cards/card.ts';
import { eventOn } from '../events/actions.ts';
import { noteDeparture } from '../events/last-known.ts';
import { perform } from '../events/perform.ts';
import { controllerOf } from '../layers/characteristics.ts';
import { ask } from '../run/run.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId } from '../state/ids.ts';
import { objectAt, remember, setObject } from '../state/objects.ts';
import { printedFace } from '../state/printed.ts';
import type { GameObject } from '../state/state.ts';
import { indexSource, relocate } from '../state/zones.ts';

const identityOf = ({ kind, card, serial, label }: GameObject) => ({ kind, card, serial, label });

/**
 * 702.140c, 730.2. The permanent stays the same object, and takes on the identity of whatever is on top.
 * The other cards wait outside all zones, until it leaves the battlefield (730.3).
 */
export function merge(game: Game, spell: ObjectId, host: ObjectId): void {
  const player = controllerOf(game, spell);
  const isOnTop = ask(game, {
    kind: 'may',
    player,
    source: spell,
    need: 'choice',
    suggested: true,
    purpose: 'mutateOnTop',
    cost: [],
  });
  const [arriving, present] = [objectAt(game, spell), objectAt(game, host)];
  const [own, old] = [printedFace(game, arriving), printedFace(game, present)];
  const [top, bottom] = isOnTop ? [own, old] : [old, own];
  const copied: Face = { ...top, abilities: [...top.abilities, ...bottom.abilities] };
  noteDeparture(game, [spell]);
  if (isOnTop) {
    setObject(game, spell, identityOf(present));
    setObject(game, host, {
      ...identityOf(arriving),
      face: null,
      faceDown: false,
      ...(arriving.kind === 'copy' && { kind: 'token' }),
    });
  }
  const isCard = objectAt(game, spell).kind === 'card';
  const beneath = relocate(game, spell, 'none');
  setObject(game, host, { copied });
  indexSource(game, objectAt(game, host));
  const { merged = [], mutations = 0 } = present.memory;
  remember(game, host, { merged: isCard ? [...merged, beneath] : merged, mutations: mutations + 1 });
  perform(game, [eventOn(game, 'keyword', host, { source: host, by: player }, 0, 'mutate')]);
}
