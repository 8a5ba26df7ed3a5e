import type { Ability } from '../cards/abilities.ts';
import { goad, PREDEFINED_TOKENS, topCards } from '../cards/actions/index.ts';
import type { Cost } from '../cards/costs.ts';
import { defineToken } from '../cards/define.ts';
import type { Effect } from '../cards/effects.ts';
import type { Color } from '../cards/terms.ts';
import {
  all,
  among,
  anyOf,
  artifact,
  basic,
  bound,
  cant,
  create,
  creature,
  described,
  discard,
  discarding,
  draw,
  edict,
  gainLife,
  gets,
  has,
  land,
  loseLife,
  modify,
  putCounters,
  returnToHand,
  sacrificing,
  scry,
  shuffle,
  type Text,
  target,
  theTarget,
  unlessPays,
  until,
} from '../cards/words/index.ts';
import { rulesKeyword } from './rules-keywords.ts';
import { searchLibrary, theFound } from './search.ts';

export interface Room {
  readonly leadsTo: readonly string[];
  readonly text: Text;
}

/** Its rooms by name, from the topmost on (309.4). */
export type Dungeon = Readonly<Record<string, Room>>;

const room = (leadsTo: readonly string[], ...text: Text): Room => ({ leadsTo, text });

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

const lostMine = (): Dungeon => ({
  'Cave Entrance': room(['Goblin Lair', 'Mine Tunnels'], scry(1)),
  'Goblin Lair': room(['Storeroom', 'Dark Pool'], create(1, token('Creature — Goblin', 'R', 1, 1))),
  'Mine Tunnels': room(['Dark Pool', 'Fungi Cavern'], treasure()),
  Storeroom: room(['Temple of Dumathoin'], aCreature, putCounters(1, '+1/+1', theTarget)),
  'Dark Pool': room(['Temple of Dumathoin'], loseLife(1, 'opponents'), gainLife(1)),
  'Fungi Cavern': room(['Temple of Dumathoin'], aCreature, until('yourNextTurn', modify(theTarget, gets(-4, 0)))),
  'Temple of Dumathoin': room([], draw(1)),
});

const tomb = (): Dungeon => ({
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

const madMage = (): Dungeon => ({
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

const undercity = (): Dungeon => ({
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

/** The initiative leads into it, and nothing else does. */
export const UNDERCITY = 'Undercity';

/** Every player has them at hand, as they have the predefined tokens (309.2). They are built when somebody ventures. */
export const DUNGEONS: Readonly<Record<string, () => Dungeon>> = {
  'Lost Mine of Phandelver': lostMine,
  'Tomb of Annihilation': tomb,
  'Dungeon of the Mad Mage': madMage,
  [UNDERCITY]: undercity,
};
