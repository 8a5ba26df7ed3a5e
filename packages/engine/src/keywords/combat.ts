import type { Ability, KeywordAbility, StaticAbility, TriggeredAbility } from '../cards/abilities.ts';
import { defineToken } from '../cards/define.ts';
import type { Amount, EventPattern, Ref } from '../cards/selectors.ts';
import {
  all,
  always,
  among,
  another,
  atOnce,
  attacking,
  attacks,
  bound,
  cant,
  creature,
  edict,
  exile,
  exists,
  is,
  loseLife,
  may,
  non,
  numberOf,
  onlyIf,
  planeswalker,
  putCounters,
  target,
  theTarget,
  union,
  untap,
  until,
  withKeyword,
  withPower,
  youControl,
} from '../cards/words/index.ts';
import {
  atLeast,
  atNext,
  grow,
  hitsAPlayer,
  named,
  oneLessThan,
  oneMoreThan,
  powerOf,
  product,
  pump,
  sacrifice,
  signal,
  thisTurn,
  triggered,
  triggeredIf,
} from './parts.ts';

const attacksItself = attacks('self');
const becomesBlocked: EventPattern = { type: 'blocked', subject: 'self' };
const attackers = all(attacking);

/** 702.45a */
export const bushido = (bonus: number): TriggeredAbility => ({
  ...triggered('bushido', [{ type: 'block', subject: 'self' }, becomesBlocked], pump(bonus, bonus)),
  batched: true,
});

/** 702.25a */
export const flanking = triggered(
  'flanking',
  { type: 'block', subject: all(non(withKeyword('flanking'))), source: 'self' },
  pump(-1, -1, 'eventSubject'),
);

/** 702.83a */
export const exalted = triggered(
  'exalted',
  { ...attacks(all(youControl)), if: { kind: 'compare', amount: numberOf(attackers), equals: 1 } },
  pump(1, 1, 'eventSubject'),
);

/** 702.91a */
export const battleCry = triggered('battle cry', attacksItself, pump(1, 0, all(another, attacking)));

/** 702.86a */
export const annihilator = (count: number): TriggeredAbility =>
  triggered('annihilator', attacksItself, edict('defendingPlayer', {}, count));

/** 702.130a */
export const afflict = (life: number): TriggeredAbility =>
  triggered('afflict', becomesBlocked, loseLife(life, 'defendingPlayer'));

/** 702.68a */
export const frenzy = (bonus: number): TriggeredAbility =>
  triggered('frenzy', { type: 'unblocked', subject: 'self' }, pump(bonus, 0));

/** 702.70a */
export const poisonous = (count: number): TriggeredAbility =>
  triggered('poisonous', hitsAPlayer, putCounters(count, 'poison', 'eventPlayer'));

/** 702.164a */
export const toxic = (value: number): KeywordAbility => ({ kind: 'keyword', keyword: 'toxic', value });

/** 702.115a */
export const ingest = triggered('ingest', hitsAPlayer, exile({ kind: 'top', count: 1, of: 'eventPlayer' }));

/** 702.112a */
export const renown = (count: number): TriggeredAbility =>
  triggeredIf('renown', hitsAPlayer, is('self', non({ marked: 'renowned' })), grow(count), {
    kind: 'mark',
    what: 'self',
    mark: 'renowned',
  });

/** 702.134a */
export const mentor = triggered(
  'mentor',
  attacksItself,
  target(all(attacking, withPower({ atMost: oneLessThan(powerOf('self')) }))),
  grow(1, theTarget),
  signal('mentor', theTarget),
);

/** 702.149a */
export const training = triggered(
  'training',
  { ...attacksItself, if: exists(all(attacking, withPower({ atLeast: oneMoreThan(powerOf('self')) }))) },
  grow(1),
  signal('training'),
);

/** 702.39a */
export const provoke = triggered(
  'provoke',
  attacksItself,
  target(all(creature, { controller: 'defendingPlayer' })),
  may(until('endOfCombat', { kind: 'require', action: 'block', subject: theTarget, other: 'self' }), untap(theTarget)),
);

/** 702.147a */
export const decayed: readonly Ability[] = [
  named('decayed', always(cant('self', 'block'))),
  triggered('decayed', attacksItself, atNext('endCombat', sacrifice('self'))),
];

const WARRIOR = defineToken({ type: 'Creature — Warrior', colors: ['R'], size: [1, 1] });

/** 702.181a */
export const mobilize = (count: Amount): TriggeredAbility =>
  triggered(
    'mobilize',
    attacksItself,
    { kind: 'create', token: WARRIOR, count, tapped: true, as: 'warriors' },
    { kind: 'joinAttack', what: bound('warriors') },
    atNext('end', sacrifice(among(bound('warriors'), youControl))),
  );

/** 702.64a */
export const absorb = (amount: number): StaticAbility =>
  named(
    'absorb',
    always({ kind: 'replace', event: { type: 'damage', subject: 'self' }, rewrite: { kind: 'prevent', amount } }),
  );

/** 702.23a */
export function rampage(bonus: number): TriggeredAbility {
  const beyondFirst = oneLessThan(numberOf({ kind: 'blockersOf', of: 'self' }));
  const total = product(bonus, { kind: 'either', if: atLeast(1, beyondFirst), yes: beyondFirst, no: 0 });
  return triggered('rampage', becomesBlocked, pump(total, total));
}

const life: Amount = { kind: 'life', of: bound('it') };
const leaders: Ref = {
  kind: 'those',
  of: 'players',
  if: atLeast({ kind: 'greatest', amount: life, of: 'players' }, life),
};

/** 702.105a */
export const dethrone = triggered('dethrone', { ...attacksItself, source: leaders }, grow(1));

const attacked = numberOf({
  kind: 'those',
  of: 'opponents',
  if: thisTurn({ type: 'attack', source: bound('it'), by: 'you', inStep: true }),
});

/** 702.121a */
export const melee = triggered('melee', attacksItself, pump(attacked, attacked));

const rival = bound('rival');

/** 702.116a */
export const myriad = triggered(
  'myriad',
  attacksItself,
  atOnce({
    kind: 'each',
    of: { kind: 'except', of: 'opponents', but: 'defendingPlayer' },
    as: 'rival',
    effects: [
      may(
        { kind: 'create', token: { copyOf: 'self' }, tapped: true, as: 'double' },
        { kind: 'joinAttack', what: bound('double'), among: union(rival, all(planeswalker, { controller: rival })) },
        { kind: 'remember', what: union(bound('doubles'), bound('double')), as: 'doubles' },
      ),
    ],
  }),
  onlyIf(exists(bound('doubles')), atNext('endCombat', exile(bound('doubles')))),
);

/** 702.189a */
export const firebending = (times: Amount): TriggeredAbility =>
  triggered('firebending', attacksItself, {
    kind: 'addMana',
    choices: ['{R}'],
    times,
    traits: { keep: 'endOfCombat' },
  });

/** 702.154a */
export const enlist = named('enlist', always({ kind: 'permit', action: 'enlist', subject: 'self' }));
