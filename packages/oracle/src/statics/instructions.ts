import type { EventPattern } from '@uhrwerk/engine/cards';
import { bound, cant, designation, type Effects, MONARCH, until, when } from '@uhrwerk/engine/cards';
import { oneOf, optional, type Phrase, phrase, rule } from '../language/index.ts';
import { numeral, objects, players } from '../nouns/index.ts';
import { skipped } from './player-rules.ts';

const skippable = rule(() => [skipped, oneOf({ 'turn[s]': 'turn' })]);

/** The instructions that reach into the turn, or into the status of a permanent. */
export const turnInstruction: Phrase<Effects> = rule<Effects>(() => [
  phrase`${optional(players)} skip[s] (your|their) next ${optional(numeral)} ${skippable}`.to(
    (who = 'you', times = 1, action, context) => {
      const as = context.bind();
      return [
        {
          kind: 'each',
          of: who,
          as,
          effects: [{ kind: 'repeat', times, effects: [until('skipped', cant(bound(as), action))] }],
        },
      ];
    },
  ),
  // 610.3: the return is no triggered ability, and does not use the stack.
  phrase`exile ${objects} until an opponent becomes the monarch`.to((what, context) => {
    const as = context.bind();
    const crowned: EventPattern = {
      type: 'keyword',
      detail: 'emblem',
      subject: designation(MONARCH),
      player: 'opponents',
    };
    const back = when(crowned, { kind: 'move', what: bound(as), to: 'battlefield', under: 'owner' });
    return [
      { kind: 'move', what, to: 'exile', as },
      { kind: 'delay', ability: { ...back, immediate: true } },
    ];
  }),
  phrase`the Ring tempts you`.as([{ kind: 'tempt' }]),
  phrase`end the turn`.as([{ kind: 'endTurn' }]),
  phrase`${objects} phase[s] out ${optional(phrase`until ~ leaves the battlefield`.as(true))}`.to(
    (what, untilSourceLeaves) => [{ kind: 'phaseOut', what, untilSourceLeaves }],
  ),
  phrase`flip ${objects}`.to((what) => [{ kind: 'flipOver', what }]),
]);
