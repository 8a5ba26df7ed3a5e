import type { ActivatedAbility } from '../cards/abilities.ts';
import type { Cost } from '../cards/costs.ts';
import type { Effect } from '../cards/effects.ts';
import type { Amount, Filter } from '../cards/selectors.ts';
import {
  activated,
  all,
  creature,
  described,
  discardSelf,
  draw,
  itself,
  put,
  returnToHand,
  sacrificeSelf,
  type Text,
  target,
  theTarget,
} from '../cards/words/index.ts';
import { asASorcery, type Costs, grow, named, workingIn } from './parts.ts';
import { searchLibrary, theFound } from './search.ts';

const cycled: Cost = {
  kind: 'objects',
  action: 'discard',
  filter: described(itself, { zone: 'hand' }),
  count: 1,
  signal: 'cycling',
};

const cycleFor = (cost: Costs, ...text: Text): ActivatedAbility =>
  workingIn('hand', named('cycling', activated([...cost, cycled], ...text)));

const fetch = (filter: Filter): Effect[] =>
  searchLibrary(filter, { kind: 'reveal', what: theFound }, returnToHand(theFound));

/** 702.29a */
export const cycling = (...cost: Costs): ActivatedAbility => cycleFor(cost, draw(1));

/** 702.29e */
export const typecycling = (type: Filter, ...cost: Costs): ActivatedAbility => cycleFor(cost, ...fetch(type));

const sameManaValue: Filter = { manaValue: { equals: { kind: 'manaValue', of: 'self' } } };

/** 702.53a */
export const transmute = (...cost: Costs): ActivatedAbility =>
  workingIn('hand', asASorcery('transmute', [...cost, discardSelf], ...fetch(sameManaValue)));

/** 702.71a */
export const transfigure = (...cost: Costs): ActivatedAbility =>
  asASorcery(
    'transfigure',
    [...cost, sacrificeSelf],
    ...searchLibrary(described(creature, sameManaValue), put(theFound, 'battlefield')),
  );

/** 702.77a */
export const reinforce = (count: Amount, ...cost: Costs): ActivatedAbility =>
  workingIn(
    'hand',
    named('reinforce', activated([...cost, discardSelf], target(all(creature)), grow(count, theTarget))),
  );
