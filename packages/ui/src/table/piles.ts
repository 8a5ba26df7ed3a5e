import {
  characteristicsOf,
  controllerOf,
  type EntityId,
  type Game,
  isPlayer,
  isSummoningSick,
  type ObjectId,
  objectAt,
  type PlayerId,
} from '@uhrwerk/engine';
import type { Mark } from '../base/scene.tsx';
import type { Voice } from '../text/index.ts';

/** Identical permanents, or one with what is attached to it. */
export interface Pile {
  readonly ids: ObjectId[];
  readonly attached: readonly ObjectId[];
}

export const topOf = ({ ids }: Pile) => ids[0] as ObjectId;

const COLLATORS = { en: new Intl.Collator('en'), de: new Intl.Collator('de') };

const rank = (game: Game, id: ObjectId): number => {
  const { types } = characteristicsOf(game, id);
  return types.includes('creature') ? 0 : types.includes('land') ? 2 : 1;
};

/** A player's permanents: creatures first and lands last. An Aura lies with its host, whoever controls it. */
export function pilesOf(game: Game, player: PlayerId, marks: ReadonlyMap<EntityId, Mark>): Pile[] {
  const { battlefield, combat, stack } = game.state;
  const attachments = new Map<EntityId, ObjectId[]>();
  const loose = battlefield.filter((id) => {
    const host = objectAt(game, id).attachedTo;
    if (host === null || isPlayer(host) || !battlefield.includes(host) || objectAt(game, host).attachedTo !== null)
      return true;
    attachments.set(host, [...(attachments.get(host) ?? []), id]);
    return false;
  });
  const singledOut = new Set([
    ...attachments.keys(),
    ...(combat?.attackers.map(({ id }) => id) ?? []),
    ...(combat?.blocks.map(({ blocker }) => blocker) ?? []),
    ...stack.flatMap((id) => objectAt(game, id).spell?.parts.flatMap(({ targets }) => targets.flat()) ?? []),
  ]);
  const piles = new Map<string | ObjectId, Pile>();
  const own = loose.filter((id) => controllerOf(game, id) === player);
  for (const id of own.sort((a, b) => rank(game, a) - rank(game, b))) {
    const mark = marks.get(id)?.state;
    const key = singledOut.has(id) || (mark && mark !== 'legal') ? id : `${mark} ${lookOf(game, id)}`;
    const pile = piles.get(key);
    if (pile) pile.ids.push(id);
    else piles.set(key, { ids: [id], attached: attachments.get(id) ?? [] });
  }
  return [...piles.values()];
}

/** For a list: sorted and keyed by name, so that each pile keeps its place and its element as others come and go. */
export function byName(game: Game, piles: readonly Pile[], { name, locale }: Voice): [key: string, pile: Pile][] {
  const { compare } = COLLATORS[locale];
  const namesakes = Map.groupBy(piles, (pile) => `${rank(game, topOf(pile))} ${name(topOf(pile))}`);
  return [...namesakes]
    .sort(([a], [b]) => compare(a, b))
    .flatMap(([key, alike]) => alike.map((pile, index): [string, Pile] => [`${key} ${index}`, pile]));
}

function lookOf(game: Game, id: ObjectId): string {
  const { kind, owner, tapped, damage, counters, faceDown, attachedTo } = objectAt(game, id);
  const { name, power, toughness, types, abilities } = characteristicsOf(game, id);
  const status = [kind, owner, tapped, damage, counters, faceDown, attachedTo, isSummoningSick(game, id)];
  return JSON.stringify([name, power, toughness, types, abilities.length, status]);
}
