import type { CardFacts } from '../cards/define.ts';
import {
  all,
  anyOf,
  artifact,
  basic,
  create,
  creature,
  described,
  destroy,
  enchantment,
  fight,
  gets,
  land,
  modify,
  non,
  put,
  putTapped,
  spell,
  target,
  targetAt,
  theTarget,
  untilEndOfTurn,
  withManaValue,
  youControl,
} from '../cards/words/index.ts';
import { convoke, flashback, searchLibrary, theFound } from '../keywords/index.ts';
import { elephant } from './tokens.ts';

export const greenSpells: readonly CardFacts[] = [
  {
    name: 'Chord of Calling',
    german: 'Akkord des Rufes',
    cost: '{X}{G}{G}{G}',
    type: 'Instant',
    abilities: [
      convoke,
      spell(...searchLibrary(described(creature, withManaValue({ atMost: 'x' })), put(theFound, 'battlefield'))),
    ],
  },
  {
    name: 'Elephant Ambush',
    german: 'Elefantenüberfall',
    cost: '{2}{G}{G}',
    type: 'Instant',
    abilities: [spell(create(1, elephant)), flashback('{6}{G}{G}')],
  },
  {
    name: 'Giant Growth',
    german: 'Riesenwuchs',
    cost: '{G}',
    type: 'Instant',
    abilities: [spell(target(all(creature)), untilEndOfTurn(modify(theTarget, gets(3, 3))))],
  },
  {
    name: 'Naturalize',
    german: 'Naturalisieren',
    cost: '{1}{G}',
    type: 'Instant',
    abilities: [spell(target(all(anyOf(artifact, enchantment))), destroy(theTarget))],
  },
  {
    name: 'Prey Upon',
    german: 'Jagd machen',
    cost: '{G}',
    type: 'Sorcery',
    abilities: [
      spell(target(all(creature, youControl)), target(all(creature, non(youControl))), fight(targetAt(0), targetAt(1))),
    ],
  },
  {
    name: 'Rampant Growth',
    german: 'Wucherndes Wachstum',
    cost: '{1}{G}',
    type: 'Sorcery',
    abilities: [spell(...searchLibrary(described(basic, land), putTapped(theFound)))],
  },
];
