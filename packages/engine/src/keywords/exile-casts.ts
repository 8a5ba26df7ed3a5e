import type { Ability, ActivatedAbility, AlternativeCost, StaticAbility } from '../cards/abilities.ts';
import type { Effect, Effects } from '../cards/effects.ts';
import type { Amount, Condition, EventPattern, Ref } from '../cards/selectors.ts';
import {
  activated,
  always,
  asLongAs,
  beginningOf,
  bound,
  creature,
  exile,
  exists,
  has,
  insteadOf,
  is,
  may,
  modify,
  onlyIf,
  put,
  spell,
  type Text,
  until,
  when,
  youControl,
  youMay,
} from '../cards/words/index.ts';
import { designation } from './designations.ts';
import {
  alternative,
  atNext,
  both,
  type Costs,
  losesLast,
  named,
  removeOne,
  resolves,
  stillThere,
  thisTurn,
  triggered,
  triggeredIf,
  unless,
  workingIn,
  yourUpkeep,
} from './parts.ts';
import { haste } from './rules-keywords.ts';

/** An effect has it cast for this cost, and nothing else does. */
const onlyByEffect = (keyword: string, cost: Costs): AlternativeCost => alternative(keyword, cost, { from: 'none' });

const discarded: EventPattern = { type: 'move', subject: 'self', from: 'hand', detail: 'discard' };

/** 702.35a */
export const madness = (...cost: Costs): readonly Ability[] => [
  onlyByEffect('madness', cost),
  workingIn(
    'hand',
    named('madness', always({ kind: 'replace', event: discarded, rewrite: { kind: 'moveTo', zone: 'exile' } })),
  ),
  workingIn(
    'exile',
    triggered(
      'madness',
      { ...discarded, to: 'exile' },
      { kind: 'cast', among: 'self', alternative: 'madness', no: [put('self', 'graveyard')] },
    ),
  ),
];

const fromHand = (keyword: string, cost: Costs, ...text: Text): ActivatedAbility => ({
  ...activated(cost, ...text),
  keyword,
  zone: 'hand',
  special: true,
});

const gainsHaste = until({ while: is('self', stillThere, youControl) }, modify('self', has(haste)));

/** The abilities of 702.62a that work in exile. A card that gains suspend gains these. */
export const suspended: readonly Ability[] = [
  { ...onlyByEffect('suspend', []), onEntering: [onlyIf(is('self', creature), gainsHaste)] },
  workingIn(
    'exile',
    triggeredIf('suspend', yourUpkeep, is('self', stillThere, { counter: 'time' }), removeOne('time')),
  ),
  workingIn(
    'exile',
    triggeredIf('suspend', losesLast('time'), is('self', stillThere), {
      kind: 'cast',
      among: 'self',
      alternative: 'suspend',
    }),
  ),
];

/** 702.62a */
export const suspend = (count: Amount, ...cost: Costs): readonly Ability[] => [
  {
    ...fromHand('suspend', cost, { kind: 'move', what: 'self', to: 'exile', counters: { time: count } }),
    spellSpeed: true,
    ...(count === 'x' && { minX: 1 }),
  },
  ...suspended,
];

const sinceAnEarlierTurnAs = (mark: string): Condition =>
  both(is('self', { marked: mark }), unless(thisTurn({ type: 'move', subject: 'self', to: 'exile' })));

const marked = (mark: string, what: Ref = 'self'): Effect => ({ kind: 'mark', what, mark });

/** 702.143a */
export const foretell = (...cost: Costs): readonly Ability[] => [
  {
    ...fromHand(
      'foretell',
      ['{2}'],
      { kind: 'move', what: 'self', to: 'exile', faceDown: 'effect' },
      marked('foretold'),
    ),
    condition: { kind: 'during', of: 'you' },
    hidden: true,
  },
  alternative('foretell', cost, { from: 'exile', condition: sinceAnEarlierTurnAs('foretold') }),
];

const asPlotted = alternative('plot', [], {
  from: 'exile',
  timing: 'sorcery',
  condition: sinceAnEarlierTurnAs('plotted'),
});

/** 702.170a, 702.170d */
export const plot = (...cost: Costs): readonly Ability[] => [
  { ...fromHand('plot', cost, exile('self'), marked('plotted')), sorcerySpeed: true },
  asPlotted,
];

/** 702.170c */
export const becomePlotted = (what: Ref): Effects => [
  marked('plotted', what),
  until('forever', modify(what, has(asPlotted))),
];

/** 702.185a */
export const warp = (...cost: Costs): readonly Ability[] => [
  alternative('warp', cost, { from: 'hand', onEntering: [atNext('end', exile('self'), marked('warped'))] }),
  workingIn('exile', named('warp', asLongAs(sinceAnEarlierTurnAs('warped'), youMay('cast', 'self')))),
];

/** 702.88a. A copy is no card, and was not cast from a hand. */
export const rebound: StaticAbility = workingIn(
  'stack',
  named(
    'rebound',
    asLongAs(
      is('self', { castFrom: 'hand' }, { owner: 'you' }),
      insteadOf(resolves, exile('self'), {
        kind: 'delay',
        ability: when(yourUpkeep, { kind: 'cast', among: 'self', free: true }),
      }),
    ),
  ),
);

const firstDraw: Condition = {
  kind: 'compare',
  amount: { kind: 'thisTurn', event: { type: 'draw', player: 'you' } },
  equals: 1,
};

/** 702.94a */
export const miracle = (...cost: Costs): readonly Ability[] => [
  onlyByEffect('miracle', cost),
  {
    ...triggered(
      'miracle',
      { type: 'move', subject: 'self', to: 'hand', detail: 'draw', if: firstDraw },
      may(
        { kind: 'reveal', what: 'self' },
        { kind: 'reflex', script: { effects: [{ kind: 'cast', among: 'self', alternative: 'miracle' }] } },
      ),
    ),
    zone: 'hand',
    immediate: true,
  },
];

/** 702.192a. An emblem of the spell's name tells that one has resolved. */
export const paradigm = (name: string): Ability => ({
  ...spell(
    onlyIf(
      unless(exists(designation(name, 'you'))),
      { kind: 'emblem', name, abilities: [] },
      {
        kind: 'delay',
        until: 'forever',
        ability: when(
          beginningOf('main1', 'you'),
          { kind: 'copyCards', what: 'self', as: 'copy' },
          { kind: 'cast', among: bound('copy'), free: true },
        ),
      },
    ),
    exile('self'),
  ),
  keyword: 'paradigm',
});
