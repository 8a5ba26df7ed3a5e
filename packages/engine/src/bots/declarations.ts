import type { Block } from '../combat/state.ts';
import type { Attack, Question } from '../run/questions.ts';
import type { Refusal } from '../run/refusals.ts';
import type { ObjectId } from '../state/ids.ts';
import type { View } from './view.ts';

/** A legal declaration that is as close to these attacks as requirements and costs allow. */
export function legalAttacks(view: View, { suggested }: Question<'attackers'>, wished: readonly Attack[]) {
  return madeLegal(
    wished,
    suggested,
    (attack) => attack.attacker,
    (attacks) => view.attacksRefusal(attacks),
  );
}

export function legalBlocks(view: View, { suggested }: Question<'blockers'>, wished: readonly Block[]) {
  return madeLegal(
    wished,
    suggested,
    (block) => block.blocker,
    (blocks) => view.blocksRefusal(blocks),
  );
}

function madeLegal<Item>(
  wished: readonly Item[],
  required: readonly Item[],
  creatureOf: (item: Item) => ObjectId,
  refusalOf: (items: readonly Item[]) => Refusal | null,
): readonly Item[] {
  if (!refusalOf(wished)) return wished;
  const busy = new Set(required.map(creatureOf));
  const extra = wished.filter((item) => !busy.has(creatureOf(item)));
  while (extra.length > 0) {
    const reason = refusalOf([...required, ...extra]);
    if (!reason) break;
    // If the refusal names none of them, this drops the last.
    extra.splice(
      extra.findIndex((item) => creatureOf(item) === reason.objects[0]),
      1,
    );
  }
  return [...required, ...extra];
}
