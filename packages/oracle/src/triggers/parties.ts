import { all, bound, controllerOf, described, type Filter, permanent, type Ref, union } from '@uhrwerk/engine/cards';
import {
  type Context,
  later,
  type Mention,
  map,
  type Phrase,
  phrase,
  rewritten,
  rule,
  series,
} from '../language/index.ts';
import { aNoun, anyPlayer, doneThisWay, fitting, type Noun, noun, objects, playersWho } from '../nouns/index.ts';

/** Whom an event concerns: "~", "another Elf you control", "one or more creatures", "an opponent". */
export interface Party extends Omit<Mention, 'done'> {
  /** The description says whose it is, so "that player" may follow. */
  readonly isOfAnother?: boolean;
}

/** The names under which a triggered ability or a replacement knows the parts of its event. */
export type Role = 'eventSubject' | 'eventSource' | 'eventPlayer';

const ofNoun = (each: Noun, plural = false): Party => ({
  ref: fitting(each),
  nouns: each.nouns,
  plural,
  isOfAnother: each.filter.controller !== undefined && each.filter.controller !== 'you',
});

const oneObject: Phrase<Party> = rule<Party>(() => [
  phrase`a card or token`.as({ ref: all({}), nouns: ['card'] }),
  map(aNoun, (each) => ofNoun(each)),
  phrase`one or more ${noun}`.to((each) => ofNoun(each, true)),
  phrase`(a|an) ${doneThisWay}`.to((ref, context) => ({ ref, nouns: context.mentions.at(-1)?.nouns })),
  map(objects, (ref, context) => ({ ref, nouns: context.mentions.at(-1)?.nouns })),
]);

const joined = (each: readonly Party[]): Party => ({
  ref: union(...each.map(({ ref }) => ref)),
  nouns: each.flatMap(({ nouns = [] }) => nouns),
  plural: each.some(({ plural }) => plural),
  sort: each.every(({ sort }) => sort === each[0]?.sort) ? each[0]?.sort : 'either',
});

/** In "a Shaman or another Wizard you control" you control both. */
function underOneControl(each: readonly Party[]): readonly Party[] {
  const filterOf = (ref: Ref | undefined) => (typeof ref === 'object' && ref.kind === 'all' ? ref.filter : undefined);
  const controller = filterOf(each.at(-1)?.ref)?.controller;
  return each.map((party) => {
    const filter = filterOf(party.ref);
    return controller && filter && !filter.controller && !filter.owner
      ? { ...party, ref: all(filter, { controller }) }
      : party;
  });
}

/** What it mentions in passing is forgotten, for pronouns stand for the parts of the event. */
const unmentioned = (party: Phrase<Party>): Phrase<Party> =>
  map(later(party), (meaning, context) => {
    const { mentions } = context;
    const read = meaning(context);
    context.mentions = mentions;
    return read;
  });

export const objectParty: Phrase<Party> = rule(() => [
  unmentioned(oneObject),
  unmentioned(map(series(oneObject, '(or|and/or)'), (each) => joined(underOneControl(each)))),
]);

const playerWho: Phrase<Ref> = rule<Ref>(() => [
  phrase`(a|an) ${playersWho}`,
  phrase`the player with the most life or tied for most life`.to(() => {
    const life = { kind: 'life', of: bound('it') } as const;
    return {
      kind: 'those',
      of: 'players',
      if: { kind: 'compare', amount: life, equals: { kind: 'greatest', amount: life, of: 'players' } },
    };
  }),
]);

export const playerParty: Phrase<Party> = rule(() => [
  unmentioned(map(anyPlayer, (ref): Party => ({ ref, sort: 'player' }))),
  phrase`one or more players`.as({ ref: 'players', sort: 'player', plural: true }),
  map(playerWho, (ref): Party => ({ ref, sort: 'player' })),
  phrase`one or more [of your] opponents`.as({ ref: 'opponents', sort: 'player', plural: true }),
]);

export const anyParty: Phrase<Party> = rule(() => [
  objectParty,
  playerParty,
  phrase`${playerParty} (or|and/or) ${objectParty}`.to((who, what) => joined([who, what])),
  phrase`${playerParty} or ${noun}`.to((who, what) => joined([who, ofNoun(what)])),
  phrase`${objectParty} or ${playerParty}`.to((what, who) => joined([what, who])),
  phrase`${objectParty} (or player|and/or players)`.to((what) => joined([what, { ref: 'players', sort: 'player' }])),
  phrase`${objectParty} or opponent`.to((what) => joined([what, { ref: 'opponents', sort: 'player' }])),
]);

const SEVERAL: Partial<Record<Role, Ref>> = {
  eventSubject: { kind: 'bound', name: 'subjects' },
  eventSource: { kind: 'bound', name: 'sources' },
};

/** Lets pronouns find the party as this part of the event. */
export function mentionAs(context: Context, role: Role, { ref, isOfAnother, ...about }: Party): void {
  if (ref === 'you') return;
  const part = ref === 'self' ? ref : about.plural ? SEVERAL[role] : role;
  if (!part) return;
  if (isOfAnother && !about.plural) context.mention(controllerOf(part), { sort: 'player' });
  context.mention(part, about);
}

/** The "untapped creature" that is tapped, and the "face-down permanent" that turns up, are no longer so when it triggers. */
export const whateverItsStatus = (ref: Ref): Ref =>
  rewritten(ref, (node) => {
    const { status, not, ...rest } = (node ?? {}) as Filter;
    if (status === 'faceDown') return { ...rest, not };
    return not?.status === 'tapped' ? { ...rest, status } : undefined;
  });

const OFF_THE_BATTLEFIELD = ['card', 'source', 'ability'];

/** "A creature" is a permanent (109.2), which matters where the event does not say so: of a source or a target. */
export function located({ ref, nouns = [] }: Party): Ref {
  return nouns.some((name) => OFF_THE_BATTLEFIELD.includes(name)) ? ref : onBattlefield(ref);
}

function onBattlefield(ref: Ref): Ref {
  if (typeof ref === 'string') return ref;
  if (ref.kind === 'union') return union(...ref.of.map(onBattlefield));
  return ref.kind === 'all' && !ref.filter.zone ? all(described(ref.filter, permanent)) : ref;
}

export const filterOf = ({ ref }: Party): Filter =>
  typeof ref === 'object' && ref.kind === 'all' ? ref.filter : { is: ref };
