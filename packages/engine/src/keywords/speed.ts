import type { Ability, StaticAbility, TriggeredAbility } from '../cards/abilities.ts';
import type { Amount, Condition, Ref } from '../cards/selectors.ts';
import { asLongAs, exists, has, modify, onlyIf, putCounters, when } from '../cards/words/index.ts';
import { designation } from './designations.ts';
import { atLeast, named, triggered, unless } from './parts.ts';

const SPEED = 'Speed';

/** A player's speed is kept on a designation of theirs, where nothing that counts or adds counters finds it. */
export const speedOf = (player: Ref): Amount => ({
  kind: 'counters',
  counter: 'speed',
  of: designation(SPEED, player),
});

/** 702.179e */
export const hasMaxSpeed = (player: Ref): Condition => atLeast(4, speedOf(player));

const speedUp = putCounters(1, 'speed', designation(SPEED, 'you'));

/** 702.179d */
const acceleration: TriggeredAbility = {
  ...when({ type: 'loseLife', player: 'opponents', if: { kind: 'during', of: 'you' } }, speedUp),
  condition: unless(hasMaxSpeed('you')),
  batched: true,
  oncePerTurn: true,
  zone: 'command',
};

/** 702.179a */
export const startYourEngines: TriggeredAbility = {
  ...triggered(
    'start your engines!',
    [],
    onlyIf(
      unless(exists(designation(SPEED, 'you'))),
      { kind: 'emblem', name: SPEED, abilities: [acceleration], unique: 'player' },
      speedUp,
    ),
  ),
  state: unless(exists(designation(SPEED, 'you'))),
  immediate: true,
};

/** 702.178. It works from the zone where the ability that it grants does. */
export function maxSpeed(granted: Ability): StaticAbility {
  const zone = 'zone' in granted ? granted.zone : undefined;
  return { ...named('max speed', asLongAs(hasMaxSpeed('you'), modify('self', has(granted)))), ...(zone && { zone }) };
}
