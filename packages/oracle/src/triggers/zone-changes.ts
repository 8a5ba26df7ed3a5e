import type { EventPattern, Ref, Zone } from '@uhrwerk/engine/cards';
import { oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { whose, zoneName } from '../nouns/index.ts';

/** A zone, and whose it is. */
export interface Place {
  readonly zone: Zone;
  readonly owner?: Ref;
}

export const somePlace: Phrase<Place> = rule<Place>(() => [
  phrase`${whose} ${zoneName}`.to((owner, zone) => (isItsOwners(owner) ? { zone } : { zone, owner })),
  phrase`[a] ${zoneName}`.to((zone) => ({ zone })),
  phrase`(its owner's|their owners') ${zoneName}`.to((zone) => ({ zone })),
  oneOf<Place>({ exile: { zone: 'exile' }, 'the battlefield': { zone: 'battlefield' } }),
]);

/** A card only ever goes to the zones of its owner (400.3). */
const isItsOwners = (owner: Ref): boolean =>
  owner === 'players' || (typeof owner === 'object' && owner.kind === 'owner');

export interface Journey extends Pick<EventPattern, 'from' | 'to' | 'except' | 'detail'> {
  readonly owner?: Ref;
}

const origin: Phrase<Journey> = rule<Journey>(() => [
  phrase`from anywhere`.as({}),
  phrase`from anywhere other than ${somePlace}`.to(({ zone }) => ({ except: { from: zone } })),
  phrase`from ${somePlace}`.to(({ zone, owner }) => ({ from: zone, owner })),
]);

/** "Into your graveyard from the battlefield". Without an origin it is left to the subject: a permanent, or a card. */
export const journey: Phrase<(isPermanent: boolean) => Journey> = rule(() => [
  phrase`(into|to) ${somePlace} ${optional(origin)}`.to(({ zone, owner }, start) => (isPermanent: boolean) => ({
    ...(start ?? (isPermanent && { from: 'battlefield' as const })),
    to: zone,
    owner: owner ?? start?.owner,
  })),
]);

export function moveOf(subject: Ref, { owner, ...way }: Journey): EventPattern {
  if (!owner) return { type: 'move', subject, ...way };
  const described = typeof subject === 'object' && subject.kind === 'all' && !subject.filter.owner;
  return {
    type: 'move',
    subject: { kind: 'all', filter: { ...(described ? subject.filter : { is: subject }), owner } },
    ...way,
  };
}
