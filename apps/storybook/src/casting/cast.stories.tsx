import type { Meta, StoryObj } from '@storybook/react-vite';
import { lessonOf } from '../bench/lesson.ts';
import { after, inStep } from '../bench/moments.ts';
import { shows } from '../bench/shows.ts';
import { example, type Situation, situation, switchedOn, titled } from '../bench/stories.tsx';
import { casting } from '../bench/subjects.tsx';

export default { title: 'Casting/The spell is cast', parameters: { lesson: lessonOf('casting.cast') } } satisfies Meta;

const watchers: Situation<{ Archer: boolean; Claw: boolean }> = {
  args: { Archer: true, Claw: true },
  scenario: ({ Archer, Claw }) => ({
    players: [
      { name: 'Ana', hand: ['Shock'], battlefield: ['Mountain', ...switchedOn({ 'Firebrand Archer': Archer })] },
      { name: 'Ben', battlefield: switchedOn({ "Dragon's Claw": Claw }) },
    ],
    script: [{ cast: 'Shock', targets: ['Ben'] }],
  }),
};

export const WhatTheCastTriggers: StoryObj = {
  ...titled('What the cast triggers', 'Was das Wirken auslöst'),
  ...situation(casting, watchers, inStep('cast')),
  play: shows({
    lit: 'casting.cast',
    says: ['Ana has cast Shock.', "above it: Firebrand Archer and Dragon's Claw"],
    stack: ['Shock'],
  }),
};

export const FrostTitan: StoryObj = {
  ...example(casting, 'trigger-above-the-spell', after(inStep('cast'))),
  play: shows({ says: ['above it: Frost Titan'], stack: ['Ability of Frost Titan', 'Murder'] }),
};
