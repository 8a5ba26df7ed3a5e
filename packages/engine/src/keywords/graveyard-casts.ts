import type { Ability, AlternativeCost } from '../cards/abilities.ts';
import type { Effect, Effects } from '../cards/effects.ts';
import type { EventPattern } from '../cards/selectors.ts';
import { always, anyOf, asLongAs, creature, discarding, is, land, until, youMay } from '../cards/words/index.ts';
import { alternative, type Costs, named, stillThere, thisTurn, workingIn } from './parts.ts';

const leavingTheStack: EventPattern = { type: 'move', subject: 'self', from: 'stack' };

const exiledOn = (event: EventPattern): Effect =>
  until({ while: is('self', stillThere) }, { kind: 'replace', event, rewrite: { kind: 'moveTo', zone: 'exile' } });

/** "If a spell cast this way would be put into a graveyard, exile it instead." */
export const exiledInsteadOfBuried: Effects = [exiledOn({ ...leavingTheStack, to: 'graveyard' })];

/** The exile comes with the cast, so it holds for an ability that the card was only granted (400.7g). */
const onceMore = { from: 'graveyard', onCast: [exiledOn(leavingTheStack)] } as const;

/** 702.34a */
export const flashback = (...cost: Costs): AlternativeCost => alternative('flashback', cost, onceMore);

export const flashbackForManaCost: AlternativeCost = { ...flashback(), plusManaCost: true };

/** 702.133a */
export const jumpStart = alternative('jump-start', [discarding({})], { ...onceMore, plusManaCost: true });

/** 702.81a */
export const retrace = alternative('retrace', [discarding(land)], { from: 'graveyard', plusManaCost: true });

/** 702.138a */
export const escapeFor = (...cost: Costs): AlternativeCost => alternative('escape', cost, { from: 'graveyard' });

/** 702.146a */
export const disturb = (...cost: Costs): AlternativeCost =>
  alternative('disturb', cost, { from: 'graveyard', transformed: true });

/** 702.180a */
export const harmonize = (...cost: Costs): AlternativeCost =>
  alternative(
    'harmonize',
    [...cost, { kind: 'objects', action: 'tap', filter: creature, count: 1, reduces: { by: 'power', optional: true } }],
    onceMore,
  );

/** 702.187b */
export const mayhem = (...cost: Costs): AlternativeCost =>
  alternative('mayhem', cost, {
    from: 'graveyard',
    condition: thisTurn({ type: 'move', subject: 'self', detail: 'discard' }),
  });

const fromGraveyard = is('self', anyOf({ castFrom: 'graveyard' }, { zone: 'graveyard' }));

/** 702.127a */
export const aftermath: readonly Ability[] = [
  workingIn('graveyard', named('aftermath', always(youMay('cast', 'self')))),
  { kind: 'castOnly', keyword: 'aftermath', condition: fromGraveyard },
  workingIn(
    'stack',
    named('aftermath', always({ kind: 'replace', event: leavingTheStack, rewrite: { kind: 'moveTo', zone: 'exile' } })),
  ),
];

/** 702.187c */
export const mayhemForLand = workingIn(
  'graveyard',
  named('mayhem', asLongAs(thisTurn({ type: 'move', subject: 'self', detail: 'discard' }), youMay('play', 'self'))),
);
