import type { ActivatedAbility, StaticAbility, TriggeredAbility } from '../cards/abilities.ts';
import type { Change } from '../cards/continuous.ts';
import type { Cost } from '../cards/costs.ts';
import { defineToken } from '../cards/define.ts';
import {
  all,
  always,
  among,
  atOnce,
  bound,
  costs,
  create,
  creature,
  dies,
  draw,
  exile,
  exists,
  has,
  insteadOf,
  inYour,
  is,
  itself,
  may,
  mill,
  modify,
  non,
  numberOf,
  onlyIf,
  permanent,
  returnToHand,
  subtype,
  type Text,
  target,
  theTarget,
  union,
  until,
  withManaValue,
} from '../cards/words/index.ts';
import {
  asASorcery,
  atLeast,
  atNext,
  type Costs,
  grow,
  named,
  powerOf,
  stillThere,
  triggered,
  triggeredIf,
  workingIn,
} from './parts.ts';
import { flying, haste } from './rules-keywords.ts';

const exileSelf: Cost = { kind: 'objects', action: 'exile', filter: itself, count: 1 };

const fromGraveyard = (keyword: string, cost: Costs, ...text: Text): ActivatedAbility =>
  workingIn('graveyard', asASorcery(keyword, cost, ...text));

const unearthed = bound('unearthed');

/** 702.84a */
export const unearth = (...cost: Costs): ActivatedAbility =>
  fromGraveyard(
    'unearth',
    cost,
    { kind: 'move', what: 'self', to: 'battlefield', as: 'unearthed' },
    until('forever', modify(unearthed, has(haste))),
    onlyIf(exists(unearthed), atNext('end', exile(among(unearthed, permanent, stillThere)))),
    until(
      { while: is(unearthed, stillThere) },
      {
        kind: 'replace',
        event: { type: 'move', subject: unearthed, from: 'battlefield' },
        rewrite: { kind: 'moveTo', zone: 'exile' },
      },
    ),
  );

/** 702.97a */
export const scavenge = (...cost: Costs): ActivatedAbility =>
  fromGraveyard('scavenge', [...cost, exileSelf], target(all(creature)), grow(powerOf('self'), theTarget));

const mummy =
  (keyword: string, ...changes: readonly Change[]) =>
  (...cost: Costs): ActivatedAbility =>
    fromGraveyard(keyword, [...cost, exileSelf], {
      kind: 'create',
      token: {
        copyOf: 'self',
        except: [...changes, { kind: 'removeManaCost' }, { kind: 'addTypes', subtypes: ['Zombie'] }],
      },
    });

/** 702.128a */
export const embalm = mummy('embalm', { kind: 'setColors', colors: ['W'] });

/** 702.129a */
export const eternalize = mummy(
  'eternalize',
  { kind: 'setColors', colors: ['B'] },
  { kind: 'setSize', power: 4, toughness: 4 },
);

/** 702.52a. The draw that is not replaced happens after all. */
export const dredge = (count: number): StaticAbility =>
  workingIn(
    'graveyard',
    named(
      'dredge',
      always({
        ...insteadOf(
          { type: 'draw', player: 'you' },
          { kind: 'may', yes: [mill(count), returnToHand('self')], no: [draw(1)] },
        ),
        condition: atLeast(count, numberOf({ kind: 'top', count, of: 'you' })),
      }),
    ),
  );

/** 702.59a */
export const recover = (...cost: Costs): TriggeredAbility =>
  workingIn(
    'graveyard',
    triggered('recover', dies(all(creature, { owner: 'you' })), {
      kind: 'pay',
      player: 'you',
      costs: [costs(cost)],
      yes: [returnToHand('self')],
      no: [exile('self')],
    }),
  );

const comesBack = (keyword: string, counter: string): TriggeredAbility =>
  triggeredIf(keyword, dies('self'), is('self', non({ counter })), {
    kind: 'move',
    what: 'self',
    to: 'battlefield',
    under: 'owner',
    counters: { [counter]: 1 },
  });

/** 702.79a */
export const persist = comesBack('persist', '-1/-1');

/** 702.93a */
export const undying = comesBack('undying', '+1/+1');

/** 702.46a */
export const soulshift = (most: number): TriggeredAbility =>
  triggered(
    'soulshift',
    dies('self'),
    target(all(subtype('Spirit'), withManaValue({ atMost: most }), inYour('graveyard'))),
    may(returnToHand(theTarget)),
  );

/** 702.135a */
export const afterlife = (count: number): TriggeredAbility =>
  triggered(
    'afterlife',
    dies('self'),
    create(count, defineToken({ type: 'Creature — Spirit', colors: ['W', 'B'], size: [1, 1], abilities: [flying] })),
  );

/** 702.141a */
export const encore = (...cost: Costs): ActivatedAbility =>
  fromGraveyard(
    'encore',
    [...cost, exileSelf],
    atOnce({
      kind: 'each',
      of: 'opponents',
      as: 'audience',
      effects: [
        { kind: 'create', token: { copyOf: 'self' }, as: 'double' },
        until('endOfTurn', { kind: 'require', action: 'attack', subject: bound('double'), other: bound('audience') }),
        { kind: 'remember', what: union(bound('doubles'), bound('double')), as: 'doubles' },
      ],
    }),
    until('forever', modify(bound('doubles'), has(haste))),
    atNext('end', { kind: 'sacrifice', what: bound('doubles'), by: 'you' }),
  );
