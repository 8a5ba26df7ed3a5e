import type { Body, Effect, Effects, EventPattern } from '@uhrwerk/engine/cards';
import { type Ability, always, beginningOf, chapter, type TriggeredAbility, when } from '@uhrwerk/engine/cards';
import { body, script } from '../effects/body.ts';
import { oneOf, optional, type Phrase, phrase, rule, several } from '../language/index.ts';

const chapterNumber = oneOf({ I: 1, II: 2, III: 3, IV: 4, V: 5, VI: 6 });

/** 714.2, and with the first chapter the lore counter that a Saga enters with (714.3a). */
export const chapters: Phrase<readonly Ability[]> = rule(() => [
  phrase`${several(chapterNumber, ',')} — ${body}`.to((numbers, effect) => [
    ...(numbers.includes(1) ? [FIRST_LORE] : []),
    ...numbers.map((number) => chapter(number, effect)),
  ]),
]);

const FIRST_LORE = always({
  kind: 'replace',
  event: { type: 'move', subject: 'self', to: 'battlefield' },
  rewrite: { kind: 'enterWith', counter: 'lore', count: 1 },
});

const mayExert = phrase`you may exert ~ as (it|he|she) attacks`.to((context) => {
  context.mention('self');
  return always({ kind: 'permit', action: 'exert', subject: 'self' });
});

const firstMoment = oneOf({
  'the first upkeep': beginningOf('upkeep', 'players'),
  'your first upkeep': beginningOf('upkeep', 'you'),
  'your first main phase of the game': beginningOf('main1', 'you'),
});

const atFirstMoment: Phrase<Effect> = rule<Effect>(() => [
  phrase`at the beginning of ${firstMoment} , ${script}`.to((moment, body) => delay(moment, body)),
  phrase`${script} at the beginning of ${firstMoment}`.to((body, moment) => delay(moment, body)),
]);

const delay = (moment: EventPattern, body: Body): Effect => ({
  kind: 'delay',
  ability: { kind: 'triggered', on: [moment], body },
});

/** 103.6. The engine carries it out once the hands are kept. */
const fromOpeningHand = (...effects: Effects): readonly Ability[] => [
  { ...when({ type: 'keyword', detail: 'openingHand' }, { kind: 'may', yes: effects }), zone: 'hand', immediate: true },
];

export const openingHand: Phrase<readonly Ability[]> = rule(() => [
  phrase`if ~ is in your opening hand, you may begin the game with (it|him|her|~) on the battlefield`.to(() =>
    fromOpeningHand({ kind: 'move', what: 'self', to: 'battlefield' }),
  ),
  phrase`you may reveal ~ from your opening hand . if you do, ${atFirstMoment}`.to((effect) =>
    fromOpeningHand({ kind: 'reveal', what: 'self' }, effect),
  ),
]);

/** 701.43d. */
export const exertion: Phrase<readonly Ability[]> = rule(() => [
  phrase`${mayExert} ${optional(phrase`. when you do, ${body}`)}`.to((permission, effect) => {
    const on: TriggeredAbility['on'] = [{ type: 'keyword', subject: 'self', detail: 'exert' }];
    return effect ? [permission, { kind: 'triggered', on, body: effect }] : [permission];
  }),
]);
