import type { Meta, StoryObj } from '@storybook/react-vite';
import type { QuestionKind } from '@uhrwerk/engine';
import { type ReactNode, useState } from 'react';
import { expect } from 'storybook/test';
import type { Move } from '../session/timeline.ts';
import { atQuestion } from '../stage/situations.ts';
import { staged } from '../stage/stage.tsx';
import { Prompt } from './Prompt.tsx';

export default { title: 'Question' } satisfies Meta;

/** Tells a test when the engine has taken an input since the first move that it showed. */
function Answered({ move, children }: { move: Move; children: ReactNode }) {
  const [first] = useState(move);
  return (
    <div style={{ display: 'grid', gap: 8 }} data-answered={move.depth > first.depth && !move.refusal}>
      {children}
    </div>
  );
}

/** The first question of this kind in a situation. Pressing these buttons answers it, and the engine takes the answer. */
function asked(kind: QuestionKind, situation: string, ...buttons: (string | RegExp)[]): StoryObj {
  return {
    ...staged(situation, atQuestion(kind), ({ question, answering, cursor: { move } }) => (
      <Answered move={move}>{question && <Prompt key={move.id} question={question} answering={answering} />}</Answered>
    )),
    async play({ canvas, canvasElement, userEvent }) {
      // Only a test answers: a reader is to see the question.
      if (!('__vitest_browser__' in globalThis)) return;
      if (kind === 'name') await userEvent.type(canvas.getByRole('combobox'), 'Blitzschlag');
      await expect(canvasElement.querySelector('[data-answered="true"]')).toBeNull();
      for (const name of buttons) await userEvent.click(canvas.getAllByRole('button', { name })[0] as HTMLElement);
      await expect(canvasElement.querySelector('[data-answered="true"]')).not.toBeNull();
    },
  };
}

export const Priority = asked('priority', 'bolt-under-three-effects', 'Pass');
export const AlternativeCost = asked('alternative', 'bestow-on-another-turn', /^Mana cost/);
export const Modes = asked('modes', 'divided-counters', /draw/i);
export const AdditionalCosts = asked('with', 'kicker-in-the-total', /^Kicker/);
export const Splice = asked('splice', 'splice-onto-arcane', 'None');
export const X = asked('x', 'x-comes-first', 'Confirm');
export const Symbols = asked('symbols', 'hybrid-mana', 'Confirm');
export const Targets = asked('targets', 'bolt-under-three-effects', 'Ben');
export const Division = asked('divide', 'divided-damage', 'Confirm');
export const ManaAbilities = asked('mana', 'bolt-under-three-effects', 'Find the mana');
export const Payment = asked('pay', 'convoke', 'Pay the rest');
export const May = asked('may', 'trigger-above-the-spell', 'Yes');
export const Cards = asked('cards', 'convoke', /./);
export const WhichMana = asked('addMana', 'birds', '{R}');
export const Colour = asked('color', 'questionnaire', /red/i);
export const Name = asked('name', 'questionnaire', 'Confirm');
export const Player = asked('player', 'questionnaire', 'Ben');
export const Dice = asked('dice', 'questionnaire', 'Confirm');
export const Flip = asked('flip', 'questionnaire', 'Yes');
export const Order = asked('order', 'ironworks-and-waiting-triggers', /Lurker earlier/, 'Confirm');
export const Attackers = asked('attackers', 'combat', 'Choose all', 'Attack with 2');
export const Blockers = asked('blockers', 'combat', 'Don’t block');
export const CombatDamage = asked('assign', 'combat', 'Confirm');
export const Mulligan = asked('mulligan', 'opening', 'Keep');
export const Reversal = asked('reverse', 'reversal', 'Yes');
export const Direction = asked('roll', 'roll-each-round', 'left');
