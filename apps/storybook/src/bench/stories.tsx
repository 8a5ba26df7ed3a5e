import type { ArgTypes, StoryObj } from '@storybook/react-vite';
import { gallery } from '@uhrwerk/scenario/gallery';
import type { Scenario } from '@uhrwerk/scenario/run';
import { Bench } from './Bench.tsx';
import type { Stop } from './moments.ts';
import type { Subject } from './subjects.tsx';

/** A situation that the story's controls change. */
export interface Situation<Args> {
  readonly args: Args;
  readonly argTypes?: Partial<ArgTypes<Args>>;
  readonly scenario: (args: Args) => Scenario;
}

/** `changes` sets some of the controls otherwise. */
export function situation<Args extends object>(
  subject: Subject,
  { args, argTypes, scenario }: Situation<Args>,
  stop: Stop,
  changes: Partial<Args> = {},
): StoryObj {
  return {
    args: { ...args, ...changes },
    argTypes: Object.fromEntries(
      Object.keys(args).map((key) => [key, { name: labelOf(key), ...argTypes?.[key as keyof Args] }]),
    ),
    render: (chosen) => <Bench subject={subject} scenario={scenario(chosen as Args)} stop={stop} />,
  };
}

/** `cardsInHand` reads "Cards in hand". */
const labelOf = (key: string): string =>
  key.charAt(0).toUpperCase() + key.slice(1).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** An entry of the debugger's gallery, by its file's name without the number. Its title and note go on the page. */
export function example(subject: Subject, name: string, stop: Stop): StoryObj {
  const scenario = gallery.find(({ id }) => id.replace(/^\d+-/, '') === name)?.scenario;
  if (!scenario) throw new Error(`The gallery has no ${name}`);
  return { parameters: { scenario }, render: () => <Bench subject={subject} scenario={scenario} stop={stop} /> };
}

/** A story's heading on its page, in both languages as a scenario has it. */
export const titled = (title: string, de: string): StoryObj => ({
  parameters: { scenario: { title, de: { title: de } } },
});

export const choice = <Option,>(...options: Option[]) => ({ control: 'inline-radio' as const, options });

export const range = (min: number, max: number) => ({ control: { type: 'range' as const, min, max, step: 1 } });

/** The names whose switch is on. */
export const switchedOn = (switches: Record<string, boolean>): string[] =>
  Object.keys(switches).filter((name) => switches[name]);
