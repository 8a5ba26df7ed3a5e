import type { Ability, ActivatedAbility, Enchant, StaticAbility, TriggeredAbility } from '../cards/abilities.ts';
import type { Face } from '../cards/card.ts';
import { defineToken } from '../cards/define.ts';
import type { Filter, Ref } from '../cards/selectors.ts';
import {
  activated,
  all,
  always,
  another,
  asLongAs,
  attach,
  bound,
  type CostPhrase,
  creature,
  destroy,
  enters,
  has,
  insteadOf,
  is,
  land,
  modify,
  target,
  theTarget,
  until,
  youControl,
} from '../cards/words/index.ts';
import { asASorcery, type Costs, named, triggered } from './parts.ts';

/** 702.5. It also gives an Aura spell its target (303.4a), so an Aura has no `spell` ability. */
export const enchant = (among: Ref): Enchant => ({ kind: 'enchant', keyword: 'enchant', among });

/** 702.6a */
export const equip = (...cost: readonly CostPhrase[]): ActivatedAbility => ({
  ...activated(cost, target(all(creature, youControl)), attach('self', theTarget)),
  keyword: 'equip',
  sorcerySpeed: true,
});

/** 702.6c */
export const equipOnly = (quality: Filter, ...cost: Costs): ActivatedAbility =>
  asASorcery('equip', cost, target(all(creature, youControl, quality)), attach('self', theTarget));

const isWorn = is('self', { attachedTo: all(creature) });

/** 702.151 */
export const reconfigure = (...cost: Costs): readonly Ability[] => [
  asASorcery('reconfigure', cost, target(all(another, creature, youControl)), attach('self', theTarget)),
  { ...asASorcery('reconfigure', cost, { kind: 'unattach', what: 'self' }), condition: isWorn },
  named('reconfigure', asLongAs(isWorn, modify('self', { kind: 'removeTypes', types: ['creature'] }))),
];

const comesWith = (keyword: string, token: Face): TriggeredAbility =>
  triggered(keyword, enters('self'), { kind: 'create', token, as: 'bearer' }, attach('self', bound('bearer')));

/** 702.92a */
export const livingWeapon = comesWith(
  'living weapon',
  defineToken({ type: 'Creature — Phyrexian Germ', colors: ['B'], size: [0, 0] }),
);

/** 702.163a */
export const forMirrodin = comesWith(
  'for mirrodin!',
  defineToken({ type: 'Creature — Rebel', colors: ['R'], size: [2, 2] }),
);

/** 702.182a */
export const jobSelect = comesWith('job select', defineToken({ type: 'Creature — Hero', size: [1, 1] }));

/** 702.89a */
export const umbraArmor: StaticAbility = named(
  'umbra armor',
  always(insteadOf({ type: 'destroy', subject: 'host' }, { kind: 'removeDamage', what: 'host' }, destroy('self'))),
);

/** The creature loses this ability and is an Aura, until `release` is paid. */
export function latchOn(cost: Costs, release: Costs): ActivatedAbility {
  const letGo: ActivatedAbility = {
    ...activated(release, { kind: 'unmark', what: 'self', mark: 'latched' }),
    special: true,
  };
  const asAura = modify(
    'self',
    { kind: 'setTypes', types: ['enchantment'] },
    { kind: 'addTypes', subtypes: ['Aura'] },
    { kind: 'removeAbilities', keyword: 'latch on' },
    has(enchant(all(creature)), letGo),
  );
  return named(
    'latch on',
    activated(
      cost,
      target(all(creature)),
      { kind: 'mark', what: 'self', mark: 'latched' },
      until({ while: is('self', { status: 'there', marked: 'latched' }) }, asAura),
      attach('self', theTarget),
    ),
  );
}

/** 702.67a */
export const fortify = (...cost: Costs): ActivatedAbility =>
  asASorcery('fortify', cost, target(all(land, youControl)), attach('self', theTarget));
