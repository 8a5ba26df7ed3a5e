import {
  type Amount,
  all,
  anyOf,
  type Comparison,
  type EventPattern,
  non,
  numberOf,
  opponentsControl,
  PERMANENT_TYPES,
  type Ref,
  union,
} from '@uhrwerk/engine/cards';
import { oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { comparison, quantity } from './amounts.ts';
import { isCard, type Noun, noun } from './noun.ts';
import { anyObject, fitting } from './objects.ts';
import { anyPlayer, players, whose } from './players.ts';
import { otherThanNow, thatPlayer } from './pronouns.ts';
import { aToken } from './qualities.ts';
import { place } from './zones.ts';

type Parts = Omit<EventPattern, 'type'>;

/** Events of this turn, and the part that an object has played in them. */
export interface Involvement {
  readonly event: EventPattern;
  readonly part: 'subject' | 'source';
}

type PastEvent = (subject: Ref | undefined) => Involvement;

export const involving = ({ event, part }: Involvement): Ref => ({ kind: 'involved', event, part });

const undergoing =
  (type: EventPattern['type'], parts?: Parts): PastEvent =>
  (subject) => ({ event: { type, subject, ...parts }, part: 'subject' });

const doing =
  (type: EventPattern['type'], parts?: Parts): PastEvent =>
  (source) => ({ event: { type, source, ...parts }, part: 'source' });

const underControl = rule(() => [phrase`under ${whose} control`]);
const damageKind = oneOf({ damage: undefined, 'combat damage': 'combat' });
const anybody = rule(() => [anyPlayer, anyObject]);

/** What has happened to an object. "This turn" follows. */
export const pastEvent: Phrase<PastEvent> = rule<PastEvent>(() => [
  phrase`[has|have] died ${optional(underControl)}`.to((player) =>
    undergoing('move', { from: 'battlefield', to: 'graveyard', player }),
  ),
  phrase`[has|have] entered [the battlefield] ${optional(underControl)}`.to((player) =>
    undergoing('move', { to: 'battlefield', player }),
  ),
  phrase`left the battlefield ${optional(underControl)}`.to((player) =>
    undergoing('move', { from: 'battlefield', player }),
  ),
  phrase`(was|were) put into a graveyard from the battlefield`.as(
    undergoing('move', { from: 'battlefield', to: 'graveyard' }),
  ),
  phrase`left ${place}`.to(
    ({ zone, owner }): PastEvent =>
      (subject) =>
        undergoing('move', { from: zone, player: owner })(subject),
  ),
  phrase`(was|were) put into ${place} from anywhere`.to(
    ({ zone, owner }): PastEvent =>
      (subject) =>
        undergoing('move', { to: zone })(all({ is: subject, owner })),
  ),
  phrase`[has] attacked`.as(undergoing('attack')),
  phrase`blocked`.as(undergoing('block')),
  phrase`blocked ${anyObject}`.to((source) => undergoing('block', { source })),
  phrase`(was|were) blocked`.as(undergoing('blocked')),
  phrase`(was|were|has been|'s been) dealt ${damageKind}`.to((detail) => undergoing('damage', { detail })),
  phrase`[has] dealt ${damageKind} ${optional(phrase`to ${anybody}`)}`.to((detail, subject) =>
    doing('damage', { detail, subject }),
  ),
  phrase`(was|were) blocked by ${anyObject}`.to((subject) => doing('block', { subject })),
]);

const thisTurn = (event: EventPattern, total?: true): Amount => ({ kind: 'thisTurn', event, total });

const lifeVerb = oneOf({ gained: 'gainLife', lost: 'loseLife' });

/** "Life you've gained this turn". */
export const lifeChange: Phrase<Amount> = rule<Amount>(() => [
  phrase`life ${whoHas} ${lifeVerb} this turn`.to((player, type) => thisTurn({ type, player }, true)),
  phrase`damage [already] dealt to ${anybody} this turn`.to((subject) => thisTurn({ type: 'damage', subject }, true)),
]);

const whoHas: Phrase<Ref> = rule<Ref>(() => [
  phrase`you've`.as('you'),
  phrase`they've`.to(thatPlayer),
  phrase`${players} [has|have]`,
]);

type Act = (player: Ref, what: Noun) => Amount;

const moving =
  (detail: string): Act =>
  (player, what) =>
    thisTurn({ type: 'move', detail, player, subject: isCard(what) ? all(what.filter) : fitting(what) });

const act = oneOf<Act>({
  cast: (player, { filter }) => thisTurn({ type: 'cast', player, subject: all(filter) }),
  '(drawn|drew)': moving('draw'),
  '(discarded|cycled or discarded)': moving('discard'),
  sacrificed: moving('sacrifice'),
  played: moving('play'),
  created: moving('create'),
  'attacked with': (by, { filter }) => numberOf(involving(undergoing('attack', { by })(all(filter)))),
});

/** "Spell you've cast this turn". */
export const pastAction: Phrase<Amount> = rule<Amount>(() => [
  phrase`${noun} [that] ${whoHas} ${act} this turn`.to((what, player, count) => count(player, what)),
  phrase`${noun} cast this turn`.to(({ filter }) => thisTurn({ type: 'cast', subject: all(filter) })),
  phrase`${noun} ${players} had enter the battlefield under (your|their) control this turn`.to((what, player) =>
    thisTurn({ type: 'move', to: 'battlefield', player, subject: fitting(what) }),
  ),
]);

/** How much of something a player has done, and how much the text asks for. */
export interface PastDeed {
  readonly amount: (player: Ref) => Amount;
  readonly wanted?: Comparison;
}

const by = (type: EventPattern['type'], parts: () => Parts = () => ({})): PastDeed => ({
  amount: (player) => thisTurn({ type, by: player, ...parts() }),
});

/** 700.13. */
const victims = (): Ref =>
  union('opponents', all(opponentsControl, anyOf({ zone: 'battlefield' }, { zone: 'stack' }, { zone: 'graveyard' })));

/** What a player has done. "This turn" follows. */
export const pastDeed: Phrase<PastDeed> = rule<PastDeed>(() => [
  phrase`${lifeVerb} ${optional(comparison)} life`.to((type, wanted) => ({
    amount: (player: Ref) => thisTurn({ type, player }, true),
    wanted,
  })),
  phrase`gained or lost life`.as({
    amount: (player: Ref): Amount => ({
      kind: 'sum',
      of: [thisTurn({ type: 'gainLife', player }), thisTurn({ type: 'loseLife', player })],
    }),
  }),
  phrase`(was|were|been) dealt ${optional(comparison)} ${damageKind}`.to((wanted, detail) => ({
    amount: (subject: Ref) => thisTurn({ type: 'damage', subject, detail }, true),
    wanted,
  })),
  phrase`${act} ${quantity} ${noun}`.to((count, wanted, what) => ({
    amount: (player: Ref) => count(player, what),
    wanted,
  })),
  phrase`${act} another ${noun}`.to((count, what, context) =>
    // A permanent no longer knows the spell that it was.
    context.isSpell || !what.nouns.includes('spell')
      ? {
          amount: (player: Ref) =>
            count(player, {
              ...what,
              filter: { ...what.filter, allOf: [...(what.filter.allOf ?? []), non({ is: 'self' })] },
            }),
        }
      : context.refuse('another spell than which'),
  ),
  phrase`had another ${noun} enter the battlefield under (your|their) control`.to((what, context) => {
    const subject = all(what.filter, non({ is: otherThanNow(context, what.nouns) }));
    return { amount: (player: Ref) => thisTurn({ type: 'move', to: 'battlefield', player, subject }) };
  }),
  phrase`had ${quantity} ${noun} enter the battlefield under (your|their) control`.to((wanted, what) => ({
    amount: (player: Ref) => thisTurn({ type: 'move', to: 'battlefield', player, subject: fitting(what) }),
    wanted,
  })),
  phrase`attacked`.as(by('attack')),
  phrase`committed a crime`.as(by('target', () => ({ subject: victims() }))),
  phrase`${oneOf({ scried: 'scry', surveilled: 'surveil' })}`.to((type) => ({
    amount: (player: Ref) => thisTurn({ type, player }),
  })),
  // 700.11
  phrase`descended`.as({
    amount: (owner: Ref) =>
      thisTurn({
        type: 'move',
        to: 'graveyard',
        subject: all({ owner }, non(aToken), anyOf(...PERMANENT_TYPES.map((type) => ({ type })))),
      }),
  }),
]);
