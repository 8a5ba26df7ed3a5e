import {
  type Answer,
  attackRefusal,
  blockRefusal,
  controllerOf,
  type EntityId,
  isObject,
  mostBlocksBy,
  type Question,
  type Refusal,
} from '@uhrwerk/engine';
import { COMBAT } from '../../card/status.ts';
import { marksOf, notOffered, type Picker, type PickerContext, type Selection } from './picker.ts';

export type CombatQuestion = Question<'attackers' | 'blockers'>;
type Pair = readonly [creature: EntityId, opponent: EntityId];

const pairsOf = ({ groups }: Selection) => groups as readonly Pair[];

/** For each creature that could take part, whom it could attack or block. */
export const opponentsOf = (question: CombatQuestion): Map<EntityId, readonly EntityId[]> =>
  new Map(
    question.kind === 'attackers'
      ? question.options.map(({ attacker, targets }) => [attacker, targets])
      : question.options.map(({ blocker, attackers }) => [blocker, attackers]),
  );

export const declarationOf = ({ kind }: CombatQuestion, selection: Selection): Answer =>
  kind === 'attackers'
    ? pairsOf(selection).map(([attacker, target]) => ({ attacker, target }))
    : pairsOf(selection).map(([blocker, attacker]) => ({ blocker, attacker }));

/** A click on a creature, and then on whom it attacks or blocks unless there is only one. */
export function combatPicker(question: CombatQuestion, { game, voice }: PickerContext): Picker {
  const opponents = opponentsOf(question);
  const isAttack = question.kind === 'attackers';
  const refusalOf = (creature: EntityId, opponent: EntityId): Refusal | null =>
    isAttack ? attackRefusal(game, creature, opponent) : blockRefusal(game, question.player, creature, opponent);

  const openTo = (selection: Selection, creature: EntityId) =>
    (opponents.get(creature) ?? []).filter(
      (other) => !pairsOf(selection).some(([a, b]) => a === creature && b === other),
    );

  function whyNot(id: EntityId, focus: EntityId | null): Refusal | null {
    const [[someCreature, [someOpponent] = []] = []] = opponents;
    if (isObject(id) && controllerOf(game, id) === question.player) {
      const opponent = someOpponent ?? (isAttack ? undefined : game.state.combat?.attackers[0]?.id);
      return opponent === undefined ? null : refusalOf(id, opponent);
    }
    const creature = focus ?? someCreature;
    return creature === undefined ? null : refusalOf(creature, id);
  }

  return {
    marks(selection) {
      const { focus } = selection;
      const marks = marksOf(focus === null ? [...opponents.keys()] : openTo(selection, focus));
      for (const [creature, own] of Map.groupBy(pairsOf(selection), ([creature]) => creature)) {
        const target = voice.names(own.map(([, opponent]) => opponent));
        const badge = voice.t(isAttack ? COMBAT.attacks : COMBAT.blocks, { target });
        marks.set(creature, { state: 'chosen', badge });
      }
      if (focus !== null) marks.set(focus, { state: 'focused' });
      return marks;
    },

    click(selection, id) {
      const { focus } = selection;
      const pairs = pairsOf(selection);
      const settle = (groups: readonly Pair[]) => ({ select: { ...selection, groups, focus: null } });
      if (focus !== null && openTo(selection, focus).includes(id)) return settle([...pairs, [focus, id]]);
      const { length } = pairs.filter(([creature]) => creature === id);
      const mayBlockMore =
        length > 0 && !isAttack && length < mostBlocksBy(game, id) && openTo(selection, id).length > 0;
      if (mayBlockMore && id !== focus) return { select: { ...selection, focus: id } };
      if (id === focus || length > 0) return settle(pairs.filter(([creature]) => creature !== id));
      const [only, another] = opponents.get(id) ?? [];
      if (only === undefined) return { whyNot: { refusal: whyNot(id, focus) ?? notOffered(id) } };
      return another === undefined ? settle([...pairs, [id, only]]) : { select: { ...selection, focus: id } };
    },
  };
}
