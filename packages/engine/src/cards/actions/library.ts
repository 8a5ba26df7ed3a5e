import type { Effect, Effects } from '../effects.ts';
import type { Amount, Ref } from '../selectors.ts';
import { bound, discard, draw, may, put } from '../words/index.ts';

export const topCards = (count: Amount, of: Ref = 'you'): Ref => ({ kind: 'top', count, of });

/** Tells the abilities that trigger on a keyword action that it is complete. */
export const done = (what: Ref, keyword: string): Effect => ({ kind: 'signal', what, keyword });

/** "Exile the top card of your library. You may play that card this turn." */
export const impulseDraw: Effects = [
  { kind: 'move', what: topCards(1), to: 'exile', as: 'impulse' },
  {
    kind: 'apply',
    effect: { kind: 'permit', action: 'play', subject: 'you', other: bound('impulse') },
    until: 'endOfTurn',
  },
];

/** 701.40a, and 701.58a for `cloak`. */
export const manifest = (what: Ref, under: Ref, faceDown: 'manifest' | 'cloak', as?: string): Effect => ({
  kind: 'move',
  what,
  to: 'battlefield',
  faceDown,
  under,
  as,
});

/** 701.62a. */
export const manifestDread = (player: Ref, as: string): Effects => [
  { kind: 'look', player, at: topCards(2, player), as: 'dread' },
  { kind: 'choose', player, among: bound('dread'), count: 1, purpose: 'choose', as },
  manifest(bound(as), player, 'manifest'),
  put({ kind: 'except', of: bound('dread'), but: bound(as) }, 'graveyard'),
  done(player, 'manifestDread'),
];

/** 701.48a. The formats that the engine plays have no cards outside the game. */
export const learn: Effects = [may(discard(1), draw(1))];

/** 701.30. It notes 1 as `as` if you win. The opponent is bound as `clashing`. */
export const clash = (as: string): Effects => [
  { kind: 'choose', among: 'opponents', count: 1, purpose: 'choose', as: 'clashing' },
  { kind: 'reveal', what: topCards(1), as: 'own' },
  { kind: 'reveal', what: topCards(1, bound('clashing')), as: 'rival' },
  {
    kind: 'note',
    as,
    amount: {
      kind: 'either',
      if: {
        kind: 'exists',
        of: {
          kind: 'among',
          of: bound('own'),
          filter: {
            manaValue: {
              atLeast: {
                kind: 'sum',
                of: [
                  { kind: 'manaValue', of: bound('rival') },
                  { kind: 'count', of: bound('rival') },
                ],
              },
            },
          },
        },
      },
      yes: 1,
      no: 0,
    },
  },
  {
    kind: 'each',
    of: { kind: 'union', of: ['you', bound('clashing')] },
    as: 'clasher',
    effects: [
      {
        kind: 'may',
        player: bound('clasher'),
        yes: [{ kind: 'move', what: topCards(1, bound('clasher')), to: 'library', bottom: true }],
      },
    ],
  },
  done({ kind: 'union', of: ['you', bound('clashing')] }, 'clash'),
];

/** 701.29a. */
export const fateseal = (count: Amount): Effects => [
  { kind: 'choose', among: 'opponents', count: 1, purpose: 'choose', as: 'sealed' },
  { kind: 'look', player: 'you', at: topCards(count, bound('sealed')), as: 'fate' },
  { kind: 'choose', among: bound('fate'), count, orFewer: true, purpose: 'choose', as: 'buried' },
  { kind: 'move', what: bound('buried'), to: 'library', bottom: true, orderedBy: 'you' },
  { kind: 'move', what: { kind: 'except', of: bound('fate'), but: bound('buried') }, to: 'library', orderedBy: 'you' },
];
