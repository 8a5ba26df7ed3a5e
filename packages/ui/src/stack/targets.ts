import type { Spell } from '@uhrwerk/engine';
import type { Voice } from '../text/index.ts';

/** Each target by name, with its share if something is divided among them. */
export function describeTargets({ name }: Voice, { parts }: Spell): string[] {
  return parts.flatMap(({ script, targets, shares }) =>
    targets.flatMap((slot, index) =>
      slot.map((id, place) => {
        const share = script.targets?.[index]?.divide === undefined ? undefined : shares[place];
        return share === undefined ? name(id) : `${name(id)} (${share})`;
      }),
    ),
  );
}
