import type { CardFacts } from '../cards/define.ts';
import {
  all,
  anyOf,
  artifact,
  attacking,
  blocking,
  create,
  creature,
  destroy,
  enchantment,
  gets,
  modify,
  spell,
  target,
  theTarget,
  untilEndOfTurn,
  youControl,
} from '../cards/words/index.ts';
import { soldier } from './tokens.ts';

export const whiteSpells: readonly CardFacts[] = [
  {
    name: 'Disenchant',
    german: 'Entzauberung',
    cost: '{1}{W}',
    type: 'Instant',
    abilities: [spell(target(all(anyOf(artifact, enchantment))), destroy(theTarget))],
  },
  {
    name: 'Divine Verdict',
    german: 'Göttliches Verdikt',
    cost: '{3}{W}',
    type: 'Instant',
    abilities: [spell(target(all(anyOf(attacking, blocking), creature)), destroy(theTarget))],
  },
  {
    name: 'Inspired Charge',
    german: 'Inspirierter Ansturm',
    cost: '{2}{W}{W}',
    type: 'Instant',
    abilities: [spell(untilEndOfTurn(modify(all(creature, youControl), gets(2, 1))))],
  },
  {
    name: 'Raise the Alarm',
    german: 'Alarmschlagen',
    cost: '{1}{W}',
    type: 'Instant',
    abilities: [spell(create(2, soldier))],
  },
];
