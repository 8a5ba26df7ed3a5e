import { enchant } from '../../keywords/attachments.ts';
import { ward } from '../../keywords/protection.ts';
import { trample } from '../../keywords/rules-keywords.ts';
import type { Ability } from '../abilities.ts';
import type { Face } from '../card.ts';
import type { Change } from '../continuous.ts';
import { defineToken } from '../define.ts';
import {
  all,
  always,
  attacks,
  creature,
  dies,
  enchantment,
  gets,
  has,
  is,
  loseLife,
  modify,
  numberOf,
  putCounters,
  scry,
  when,
  youControl,
} from '../words/index.ts';

const role = (name: string, changes: readonly Change[], ...others: readonly Ability[]): Face =>
  defineToken({
    name,
    type: 'Enchantment — Aura Role',
    abilities: [enchant(all(creature)), always(modify('host', ...changes)), ...others],
  });

/** 111.10j to 111.10r, by name. */
export function roles(): Readonly<Record<string, Face>> {
  const enchantments = numberOf(all(enchantment, youControl));
  const grows = {
    ...when(attacks('self'), putCounters(1, '+1/+1', 'self')),
    condition: is('self', { toughness: { atMost: 3 } }),
  };
  return {
    Cursed: role('Cursed', [{ kind: 'setSize', power: 1, toughness: 1 }]),
    Monster: role('Monster', [gets(1, 1), has(trample)]),
    Royal: role('Royal', [gets(1, 1), has(ward('{1}'))]),
    Sorcerer: role('Sorcerer', [gets(1, 1), has(when(attacks('self'), scry(1)))]),
    Virtuous: role('Virtuous', [gets(enchantments, enchantments)]),
    Wicked: role('Wicked', [gets(1, 1)], when(dies('self'), loseLife(1, 'opponents'))),
    'Young Hero': role('Young Hero', [has(grows)]),
  };
}
