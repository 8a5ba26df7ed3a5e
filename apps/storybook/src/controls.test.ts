import { expect, test } from 'vitest';
import { open } from './bench/open.ts';

const files = import.meta.glob('./**/*.stories.tsx', { eager: true });
const stories = Object.entries(files).flatMap(([file, exported]) =>
  Object.entries(exported).flatMap(([name, story]) => (story.args ? [[`${file} ${name}`, story]] : [])),
);

/** Both states of a switch, every option of a choice, and the two ends of a range. */
const valuesOf = ({ options, control }) => options ?? (control ? [control.min, control.max] : [false, true]);

const combinations = (argTypes) =>
  Object.entries(argTypes).reduce(
    (all, [key, argType]) => all.flatMap((args) => valuesOf(argType).map((value) => ({ ...args, [key]: value }))),
    [{}],
  );

test.each(stories)('%s has something to show however its controls are set', (_, { argTypes, render }) => {
  for (const args of combinations(argTypes)) {
    const { scenario, stop } = render(args).props;
    expect(() => open(scenario, stop), JSON.stringify(args)).not.toThrow();
  }
});
