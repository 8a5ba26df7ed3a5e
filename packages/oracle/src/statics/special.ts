import { type Ability, always, chapter, type TriggeredAbility } from '@uhrwerk/engine/cards';
import { body } from '../effects/body.ts';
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

/** 701.43d. */
export const exertion: Phrase<readonly Ability[]> = rule(() => [
  phrase`${mayExert} ${optional(phrase`. when you do, ${body}`)}`.to((permission, effect) => {
    const on: TriggeredAbility['on'] = [{ type: 'keyword', subject: 'self', detail: 'exert' }];
    return effect ? [permission, { kind: 'triggered', on, body: effect }] : [permission];
  }),
]);
