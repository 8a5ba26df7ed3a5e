import type { Ability, StaticAbility, TriggeredAbility } from '../cards/abilities.ts';
import { defineToken } from '../cards/define.ts';
import type { Effect, Effects } from '../cards/effects.ts';
import type { Amount, Condition, EventPattern, Filter, Ref } from '../cards/selectors.ts';
import {
  all,
  always,
  among,
  another,
  anyOf,
  artifact,
  asLongAs,
  bound,
  cant,
  create,
  creature,
  described,
  dies,
  draw,
  enters,
  entersWith,
  exists,
  has,
  inYour,
  is,
  may,
  modify,
  numberOf,
  onlyIf,
  returnToHand,
  shuffle,
  target,
  theTarget,
  untilEndOfTurn,
  when,
  youControl,
} from '../cards/words/index.ts';
import {
  atLeast,
  both,
  grow,
  named,
  oneMoreThan,
  powerOf,
  product,
  removeOne,
  sacrifice,
  signal,
  stillThere,
  thisTurn,
  triggered,
  triggeredIf,
} from './parts.ts';
import { haste } from './rules-keywords.ts';
import { theFound } from './search.ts';

const entersGrown = (keyword: string, count: Amount, condition?: Condition): StaticAbility =>
  named(keyword, always({ ...entersWith(count, '+1/+1'), ...(condition && { condition }) }));

const asItEnters = (keyword: string, ...effects: Effects): StaticAbility =>
  named(keyword, always({ kind: 'replace', event: enters('self'), rewrite: { kind: 'first', effects } }));

const withCounters = (count: Amount): Effect => ({
  kind: 'alter',
  rewrite: { kind: 'enterWith', counter: '+1/+1', count },
});

const ownCounters: Amount = { kind: 'counters', counter: '+1/+1', of: 'self' };
const hasCounter = is('self', { counter: '+1/+1' });

const opponentsDamaged: EventPattern = { type: 'damage', subject: 'opponents' };

/** 702.54a, 702.54b */
export const bloodthirst = (count: number | 'x'): StaticAbility =>
  count === 'x'
    ? entersGrown('bloodthirst', { kind: 'thisTurn', event: opponentsDamaged, total: true })
    : entersGrown('bloodthirst', count, thisTurn(opponentsDamaged));

/** 702.44a */
export const sunburst = (counter: '+1/+1' | 'charge'): StaticAbility =>
  named('sunburst', always(entersWith({ kind: 'spent', mana: 'colors' }, counter)));

/** 702.43a */
export const modular = (count: Amount): readonly Ability[] => [
  entersGrown('modular', count),
  triggered('modular', dies('self'), target(all(artifact, creature)), may(grow(ownCounters, theTarget))),
];

/** 702.58a. A counter moves only if it can be both taken and given (122.5). */
export const graft = (count: number): readonly Ability[] => [
  entersGrown('graft', count),
  triggeredIf(
    'graft',
    enters(all(another, creature)),
    hasCounter,
    may(
      onlyIf(both(is('self', stillThere), is('eventSubject', stillThere)), removeOne('+1/+1'), grow(1, 'eventSubject')),
    ),
  ),
];

/** 702.98a */
export const unleash: readonly Ability[] = [
  asItEnters('unleash', may(withCounters(1))),
  named('unleash', asLongAs(hasCounter, cant('self', 'block'))),
];

/** 702.136a */
export const riot: readonly Ability[] = [
  asItEnters('riot', { kind: 'may', yes: [withCounters(1)], no: [{ kind: 'mark', what: 'self', mark: 'rioting' }] }),
  named('riot', asLongAs(is('self', { marked: 'rioting' }), modify('self', has(haste)))),
];

const anyNumberOf = (candidates: Ref, as: string): Effect => ({
  kind: 'choose',
  among: candidates,
  count: numberOf(candidates),
  orFewer: true,
  purpose: 'choose',
  as,
});

/** 702.82a, 702.82c */
export const devour = (count: Amount, food: Filter): StaticAbility =>
  asItEnters(
    'devour',
    may(
      anyNumberOf(all(food, youControl), 'meal'),
      { kind: 'sacrifice', what: bound('meal'), as: 'devoured' },
      { kind: 'keep', what: bound('devoured'), as: 'devoured' },
      withCounters(product(count, numberOf(bound('devoured')))),
    ),
  );

/** 702.38a. `kin` are the cards that share a creature type with it. */
export const amplify = (count: number, kin: Filter): StaticAbility =>
  asItEnters(
    'amplify',
    anyNumberOf(all(another, kin, inYour('hand')), 'kin'),
    { kind: 'reveal', what: bound('kin') },
    withCounters(product(count, numberOf(bound('kin')))),
  );

/** 702.104a */
export const tribute = (count: number): StaticAbility =>
  asItEnters(
    'tribute',
    { kind: 'choose', among: 'opponents', count: 1, purpose: 'choose', as: 'payer' },
    {
      kind: 'may',
      player: bound('payer'),
      yes: [withCounters(count), { kind: 'mark', what: 'self', mark: 'tribute' }],
    },
  );

/** 702.156a */
export const ravenous: readonly Ability[] = [
  entersGrown('ravenous', 'x'),
  triggeredIf('ravenous', enters('self'), atLeast(5, 'x'), draw(1)),
];

const servos = (count: number): Effects => [
  create(count, defineToken({ type: 'Artifact Creature — Servo', size: [1, 1] })),
];

/** 702.123a. Nobody can choose counters for a permanent that has gone. */
export const fabricate = (count: number): TriggeredAbility =>
  triggered('fabricate', enters('self'), {
    kind: 'if',
    if: is('self', stillThere),
    yes: [{ kind: 'may', yes: [grow(count)], no: servos(count) }],
    no: servos(count),
  });

const oneOfYours = (filter: Filter, as: string): Effect => ({
  kind: 'choose',
  among: all(filter, youControl),
  count: 1,
  purpose: 'choose',
  as,
});

/** 702.110. It exploits just before the sacrifice, so that it sees its own. */
export const exploit = triggered(
  'exploit',
  enters('self'),
  onlyIf(
    exists(all(creature, youControl)),
    may(oneOfYours(creature, 'exploited'), signal('exploit', bound('exploited')), sacrifice(bound('exploited'))),
  ),
);

/** 702.72a */
export function champion(kind: Filter): readonly Ability[] {
  const others = described(another, kind);
  const yes = [
    oneOfYours(others, 'championed'),
    signal('champion', bound('championed')),
    { kind: 'move', what: bound('championed'), to: 'exile' } as const,
  ];
  const no = [sacrifice('self')];
  return [
    triggered('champion', enters('self'), {
      kind: 'if',
      if: exists(all(others, youControl)),
      yes: [{ kind: 'may', yes, no }],
      no,
    }),
    triggered(
      'champion',
      { type: 'move', subject: 'self', from: 'battlefield' },
      { kind: 'move', what: 'linked', to: 'battlefield', under: 'owner' },
    ),
  ];
}

const outgrows = anyOf(
  { power: { atLeast: oneMoreThan(powerOf('self')) } },
  { toughness: { atLeast: oneMoreThan({ kind: 'toughness', of: 'self' }) } },
);

/** 702.100a, 702.100c */
export const evolve = triggeredIf(
  'evolve',
  enters(all(creature, youControl)),
  both(is('self', creature), is('eventSubject', creature, outgrows)),
  grow(1),
  signal('evolve'),
);

/** 702.165a. `below` are the abilities that are printed after it. */
export const backup = (count: number, below: readonly Ability[]): TriggeredAbility =>
  triggered(
    'backup',
    enters('self'),
    target(all(creature)),
    grow(count, theTarget),
    untilEndOfTurn(modify(among(theTarget, another), has(below))),
  );

/** 702.124j */
export const partnerWith = (name: string): TriggeredAbility =>
  triggered('partner', enters('self'), target('players'), {
    kind: 'may',
    player: theTarget,
    yes: [
      {
        kind: 'choose',
        player: theTarget,
        among: all({ name, zone: 'library', owner: theTarget }),
        count: 1,
        orFewer: true,
        purpose: 'search',
        as: 'found',
      },
      { kind: 'reveal', what: theFound },
      returnToHand(theFound),
      shuffle(theTarget),
    ],
  });

/** 722.3a */
export const entersPrepared: TriggeredAbility = {
  ...when(enters('self'), { kind: 'prepare', what: 'self' }),
  immediate: true,
};
