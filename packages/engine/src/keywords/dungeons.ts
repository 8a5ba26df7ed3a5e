import type { Ability } from '../cards/abilities.ts';
import { goad, PREDEFINED_TOKENS, topCards } from '../cards/actions/index.ts';
import type { Cost } from '../cards/costs.ts';
import { defineToken } from '../cards/define.ts';
import type { Effect } from '../cards/effects.ts';
import type { Dungeon } from '../cards/keyword-effects.ts';
import type { Ref } from '../cards/selectors.ts';
import type { Color } from '../cards/terms.ts';
import {
  all,
  among,
  anyOf,
  artifact,
  basic,
  beginningOf,
  bound,
  cant,
  controllerOf,
  create,
  creature,
  described,
  discard,
  discarding,
  draw,
  edict,
  exists,
  gainLife,
  gets,
  has,
  land,
  loseLife,
  modify,
  putCounters,
  returnToHand,
  sacrificing,
  script,
  scry,
  shuffle,
  type Text,
  target,
  theTarget,
  unlessPays,
  until,
  when,
} from '../cards/words/index.ts';
import { designation, INITIATIVE, inCommandZone } from './designations.ts';
import { rulesKeyword } from './rules-keywords.ts';
import { searchLibrary, theFound } from './search.ts';

type Rooms = Readonly<Record<string, Omit<Dungeon['rooms'][number], 'name'>>>;

const room = (leadsTo: readonly string[], ...text: Text) => ({ leadsTo, body: script(...text) });

const dungeon = (name: string, rooms: Rooms): Dungeon => ({
  name,
  rooms: Object.entries(rooms).map(([name, each]) => ({ name, ...each })),
});

const token = (type: string, color: Color, power: number, toughness: number, ...abilities: readonly Ability[]) =>
  defineToken({ type, colors: [color], size: [power, toughness], abilities });

const treasure = (): Effect => create(1, PREDEFINED_TOKENS.Treasure());
const aCreature = target(all(creature));

const eachLosesTwoUnless = (cost: Cost): Effect => ({
  kind: 'each',
  of: 'players',
  as: 'delver',
  effects: [unlessPays(loseLife(2, bound('delver')), bound('delver'), cost)],
});

const lostMine = (): Rooms => ({
  'Cave Entrance': room(['Goblin Lair', 'Mine Tunnels'], scry(1)),
  'Goblin Lair': room(['Storeroom', 'Dark Pool'], create(1, token('Creature — Goblin', 'R', 1, 1))),
  'Mine Tunnels': room(['Dark Pool', 'Fungi Cavern'], treasure()),
  Storeroom: room(['Temple of Dumathoin'], aCreature, putCounters(1, '+1/+1', theTarget)),
  'Dark Pool': room(['Temple of Dumathoin'], loseLife(1, 'opponents'), gainLife(1)),
  'Fungi Cavern': room(['Temple of Dumathoin'], aCreature, until('yourNextTurn', modify(theTarget, gets(-4, 0)))),
  'Temple of Dumathoin': room([], draw(1)),
});

const tomb = (): Rooms => ({
  'Trapped Entry': room(['Veils of Fear', 'Oubliette'], loseLife(1, 'players')),
  'Veils of Fear': room(['Sandfall Cell'], eachLosesTwoUnless(discarding({}))),
  'Sandfall Cell': room(['Cradle of the Death God'], eachLosesTwoUnless(sacrificing(anyOf(creature, artifact, land)))),
  Oubliette: room(
    ['Cradle of the Death God'],
    discard(1),
    ...[creature, artifact, land].map((kind) => edict('you', kind)),
  ),
  'Cradle of the Death God': room(
    [],
    create(1, {
      ...token('Legendary Creature — God Horror', 'B', 4, 4, rulesKeyword('deathtouch')),
      name: 'The Atropal',
    }),
  ),
});

const madMage = (): Rooms => ({
  'Yawning Portal': room(['Dungeon Level'], gainLife(1)),
  'Dungeon Level': room(['Goblin Bazaar', 'Twisted Caverns'], scry(1)),
  'Goblin Bazaar': room(['Lost Level'], treasure()),
  'Twisted Caverns': room(['Lost Level'], aCreature, until('yourNextTurn', cant(theTarget, 'attack'))),
  'Lost Level': room(['Runestone Caverns', "Muiral's Graveyard"], scry(2)),
  'Runestone Caverns': room(
    ['Deep Mines'],
    { kind: 'move', what: topCards(2), to: 'exile', as: 'runes' },
    until('forever', { kind: 'permit', action: 'play', subject: 'you', other: bound('runes') }),
  ),
  "Muiral's Graveyard": room(['Deep Mines'], create(2, token('Creature — Skeleton', 'B', 1, 1))),
  'Deep Mines': room(["Mad Wizard's Lair"], scry(3)),
  "Mad Wizard's Lair": room(
    [],
    { kind: 'draw', player: 'you', count: 3, as: 'drawn' },
    { kind: 'reveal', what: bound('drawn') },
    { kind: 'cast', among: bound('drawn'), free: true },
  ),
});

const undercity = (): Rooms => ({
  'Secret Entrance': room(
    ['Forge', 'Lost Well'],
    ...searchLibrary(described(basic, land), { kind: 'reveal', what: theFound }, returnToHand(theFound)),
  ),
  Forge: room(['Trap!', 'Arena'], aCreature, putCounters(2, '+1/+1', theTarget)),
  'Lost Well': room(['Arena', 'Stash'], scry(2)),
  'Trap!': room(['Archives'], target('players'), loseLife(5, theTarget)),
  Arena: room(['Archives', 'Catacombs'], aCreature, ...goad(theTarget)),
  Stash: room(['Catacombs'], treasure()),
  Archives: room(['Throne of the Dead Three'], draw(1)),
  Catacombs: room(
    ['Throne of the Dead Three'],
    create(1, token('Creature — Skeleton', 'B', 4, 1, rulesKeyword('menace'))),
  ),
  'Throne of the Dead Three': room(
    [],
    { kind: 'reveal', what: topCards(10), as: 'court' },
    { kind: 'choose', among: among(bound('court'), creature), count: 1, purpose: 'choose', as: 'heir' },
    { kind: 'move', what: bound('heir'), to: 'battlefield', counters: { '+1/+1': 3 } },
    until('yourNextTurn', modify(bound('heir'), has(rulesKeyword('hexproof')))),
    shuffle(),
  ),
});

/** 701.49. Every player has the dungeons at hand, as they have the predefined tokens (309.2). */
export const venture = (player: Ref = 'you'): Effect => ({
  kind: 'venture',
  player,
  dungeons: [
    dungeon('Lost Mine of Phandelver', lostMine()),
    dungeon('Tomb of Annihilation', tomb()),
    dungeon('Dungeon of the Mad Mage', madMage()),
  ],
});

/** 726.2, 726.5. */
export function takeInitiative(player: Ref = 'you'): Effect {
  const descend: Effect = { kind: 'venture', player: 'you', dungeons: [dungeon('Undercity', undercity())] };
  const abilities = [
    when([beginningOf('upkeep', 'you'), { type: 'keyword', detail: 'emblem', subject: 'self' }], descend),
    {
      ...when(
        { type: 'damage', subject: 'you', source: all(creature), detail: 'combat' },
        { kind: 'emblem', player: controllerOf('eventSource'), name: INITIATIVE, unique: 'game' },
      ),
      batched: true as const,
    },
  ].map(inCommandZone);
  return {
    kind: 'if',
    if: exists(designation(INITIATIVE, player)),
    yes: [{ kind: 'signal', what: designation(INITIATIVE, player), keyword: 'emblem' }],
    no: [{ kind: 'emblem', player, name: INITIATIVE, unique: 'game', abilities }],
  };
}
