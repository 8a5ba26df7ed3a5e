import { searchLibrary, theFound } from '../../keywords/search.ts';
import type { Ability } from '../abilities.ts';
import type { Face } from '../card.ts';
import { defineToken } from '../define.ts';
import type { Effect } from '../effects.ts';
import type { Amount, Ref } from '../selectors.ts';
import {
  activated,
  addAnyColor,
  all,
  artifact,
  aSpell,
  basic,
  type CostPhrase,
  creature,
  described,
  discarding,
  draw,
  gainLife,
  land,
  non,
  putCounters,
  putTapped,
  sacrificeSelf,
  scry,
  type Text,
  tapSelf,
  target,
  theTarget,
  youControl,
} from '../words/index.ts';
import { explore } from './creatures.ts';
import { impulseDraw } from './library.ts';

const usedUp = (cost: readonly CostPhrase[], ...text: Text) => activated([...cost, sacrificeSelf], ...text);
const asSorcery = { sorcerySpeed: true } as const;

const anArtifact = (name: string, ability: Ability): Face =>
  defineToken({ type: `Artifact — ${name}`, abilities: [ability] });

/** 111.10, by name. They are built when a card asks for them. */
export const PREDEFINED_TOKENS = {
  Treasure: () => anArtifact('Treasure', usedUp([tapSelf], addAnyColor)),
  Food: () => anArtifact('Food', usedUp(['{2}', tapSelf], gainLife(3))),
  Gold: () => anArtifact('Gold', usedUp([], addAnyColor)),
  Clue: () => anArtifact('Clue', usedUp(['{2}'], draw(1))),
  Blood: () => anArtifact('Blood', usedUp(['{1}', tapSelf, discarding({})], draw(1))),
  Powerstone: () =>
    anArtifact(
      'Powerstone',
      activated([tapSelf], { kind: 'addMana', choices: ['{C}'], only: non(described(aSpell, non(artifact))) }),
    ),
  Map: () =>
    anArtifact('Map', {
      ...usedUp(['{1}', tapSelf], target(all(creature, youControl)), ...explore(theTarget)),
      ...asSorcery,
    }),
  Junk: () => anArtifact('Junk', { ...usedUp([tapSelf], ...impulseDraw), ...asSorcery }),
  Lander: () =>
    anArtifact('Lander', usedUp(['{2}', tapSelf], ...searchLibrary(described(basic, land), putTapped(theFound)))),
  Mutagen: () =>
    anArtifact('Mutagen', {
      ...usedUp(['{1}', tapSelf], target(all(creature)), putCounters(1, '+1/+1', theTarget)),
      ...asSorcery,
    }),
  Shard: () => defineToken({ type: 'Enchantment — Shard', abilities: [usedUp(['{2}'], scry(1), draw(1))] }),
  Walker: () => defineToken({ name: 'Walker', type: 'Creature — Zombie', colors: ['B'], size: [2, 2] }),
} satisfies Record<string, () => Face>;

/** 701.53. */
export const incubate = (player: Ref, count: Amount): Effect => ({
  kind: 'create',
  player,
  token: {
    ...anArtifact('Incubator', activated(['{2}'], { kind: 'transform', what: 'self' })),
    back: defineToken({ type: 'Artifact Creature — Phyrexian', size: [0, 0] }),
  },
  counters: { '+1/+1': count },
});
