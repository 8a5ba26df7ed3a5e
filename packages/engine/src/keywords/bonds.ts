import type { Ability, SpellAbility, TriggeredAbility } from '../cards/abilities.ts';
import type { Effect, Effects } from '../cards/effects.ts';
import type { Filter, Ref } from '../cards/selectors.ts';
import {
  all,
  among,
  another,
  bound,
  creature,
  described,
  dies,
  enters,
  exile,
  exists,
  has,
  is,
  may,
  modify,
  non,
  numberOf,
  onlyIf,
  spell,
  target,
  theTarget,
  union,
  until,
  when,
  youControl,
} from '../cards/words/index.ts';
import { atLeast, both, hitsAPlayer, resolves, stillThere, triggered, triggeredIf, workingIn } from './parts.ts';

/** The creature that this one is paired with. */
export const soulmate: Ref = { kind: 'pairedWith', of: 'self' };
export const paired: Filter = { if: exists({ kind: 'pairedWith', of: bound('it') }) };

const yourCreature = described(creature, youControl, stillThere);
const single = described(yourCreature, non(paired));
const choose = (candidates: Ref, as: string): Effect => ({
  kind: 'choose',
  among: candidates,
  count: 1,
  purpose: 'choose',
  as,
});

/** A pair is an effect that changes nothing, and lasts for as long as 702.95e says. */
const pairWith = (other: Ref): Effects => [
  { kind: 'remember', what: union('self', other), as: 'pair' },
  until({ while: atLeast(2, numberOf(among(bound('pair'), yourCreature))) }, modify(bound('pair'))),
];

/** 702.95a */
export const soulbond: readonly Ability[] = [
  triggeredIf(
    'soulbond',
    enters('self'),
    both(is('self', single), exists(all(another, single))),
    may(choose(all(another, single), 'mate'), ...pairWith(bound('mate'))),
  ),
  triggeredIf(
    'soulbond',
    enters(all(another, creature, youControl)),
    both(is('self', single), is('eventSubject', single)),
    may(...pairWith('eventSubject')),
  ),
];

const decoding = when(
  hitsAPlayer,
  { kind: 'copyCards', what: 'granter', as: 'copy' },
  { kind: 'cast', among: bound('copy'), free: true },
);

/** 702.99a */
export const cipher: SpellAbility = {
  ...spell(
    onlyIf(
      both(is('self', stillThere, non({ status: 'copy' })), exists(all(creature, youControl))),
      may(
        choose(all(creature, youControl), 'bearer'),
        { kind: 'move', what: 'self', to: 'exile', as: 'encoded' },
        until({ while: is({ kind: 'now', of: bound('encoded') }, stillThere) }, modify(bound('bearer'), has(decoding))),
      ),
    ),
  ),
  keyword: 'cipher',
};

/** 702.55a. The exiled card knows the creature that it haunts as `linked`. */
export function haunt(isSpell: boolean): TriggeredAbility {
  const text = [target(all(creature)), exile('self'), { kind: 'link', what: theTarget, to: 'self' } as const];
  return isSpell
    ? workingIn('graveyard', triggered('haunt', resolves, ...text))
    : triggered('haunt', dies('self'), ...text);
}

/** 702.75a */
export const hideaway = (count: number): TriggeredAbility =>
  triggered(
    'hideaway',
    enters('self'),
    { kind: 'look', player: 'you', at: { kind: 'top', count, of: 'you' }, as: 'seen' },
    choose(bound('seen'), 'hidden'),
    { kind: 'move', what: bound('hidden'), to: 'exile', faceDown: 'effect' },
    { kind: 'move', what: among(bound('seen'), stillThere), to: 'library', bottom: true, random: true },
  );
