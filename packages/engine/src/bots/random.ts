import { lethalToEach } from '../combat/assignment.ts';
import type { Block } from '../combat/state.ts';
import type { Input } from '../run/inputs.ts';
import type { Answer, Attack, PriorityOption, Question, TargetSlot } from '../run/questions.ts';
import type { EntityId } from '../state/ids.ts';
import { answer, type Bot, PASS } from './bot.ts';
import { Chance } from './chance.ts';
import { legalAttacks, legalBlocks } from './declarations.ts';
import type { View } from './view.ts';

/** In one turn. With two free abilities it would otherwise fill the stack faster than it passes, for ever. */
const MOST_ACTIVATIONS = 20;

/** Chooses uniformly among its legal actions. A cast with its targets is one action, and is paid automatically. */
export const randomBot: Bot = (seed) => {
  const chance = new Chance(seed);
  let [turn, activations] = [0, 0];

  function act(view: View, options: readonly PriorityOption[]): Input {
    const input = anyAction(chance, options);
    if (input.type !== 'activate') return input;
    const { number } = view.table.turn;
    [turn, activations] = [number, number === turn ? activations + 1 : 1];
    return activations > MOST_ACTIVATIONS ? PASS : input;
  }

  return (view, question) => {
    if (question.kind === 'priority') return act(view, question.options);
    if (question.kind === 'paperTurn') return PASS;
    return answer(question.need === 'choice' ? anyAnswer(chance, view, question) : question.suggested);
  };
};

const weightOf = ({ aims, manaAbility }: PriorityOption): number => (manaAbility ? 0 : aims);

function anyAction(chance: Chance, options: readonly PriorityOption[]): Input {
  let actions = 0;
  for (const option of options) actions += weightOf(option);
  // The number after the last action is passing.
  let drawn = chance.between(0, Math.min(actions, Number.MAX_SAFE_INTEGER));
  for (const option of options) {
    drawn -= weightOf(option);
    if (drawn < 0) return option.action;
  }
  return PASS;
}

function anyAnswer(
  chance: Chance,
  view: View,
  question: Exclude<Question, Question<'priority' | 'paperTurn'>>,
): Answer {
  switch (question.kind) {
    case 'alternative':
    case 'addMana':
    case 'color':
    case 'player':
      return chance.pick<Answer>(question.options);
    case 'may':
    case 'reverse':
    case 'flip':
    case 'mulligan':
      return chance.flip();
    case 'number':
    case 'dice':
      return chance.between(question.min, question.max);
    case 'x':
      return chance.between(question.min, Math.min(question.max, question.affordable));
    case 'modes':
      return anyModes(chance, question);
    case 'with':
      return question.options.filter(() => chance.flip()).map(({ keyword }) => keyword);
    case 'splice':
      return chance.some(question.candidates, 0, question.candidates.length);
    case 'targets':
      return anyTargets(chance, question.slots) ?? question.suggested;
    case 'divide':
      return chance.spread(
        question.total - question.targets.length,
        question.targets.map(() => 1),
      );
    case 'cards':
      return chance.some(question.candidates, question.min, question.max);
    case 'order':
      return chance.some([...question.items.keys()], question.items.length, question.items.length);
    case 'attackers':
      return legalAttacks(view, question, anyAttacks(chance, question));
    case 'blockers':
      return legalBlocks(view, question, anyBlocks(chance, question));
    case 'assign':
      return anyAssignment(chance, question);
    case 'symbols':
    case 'mana':
    case 'pay':
    case 'name':
    case 'roll':
      return question.suggested;
  }
}

function anyModes(chance: Chance, { legal, min, max, repeat }: Question<'modes'>): number[] {
  const pool = repeat ? legal.flatMap((mode) => Array<number>(max).fill(mode)) : legal;
  return chance.some(pool, min, max).sort((a, b) => a - b);
}

/** `null` if an early slot has taken what a later one needed. */
function anyTargets(chance: Chance, slots: readonly TargetSlot[]): EntityId[][] | null {
  const chosen: EntityId[][] = [];
  for (const { candidates, apartFrom, min, max } of slots) {
    const open = candidates.filter((id) => !apartFrom.some((slot) => chosen[slot]?.includes(id)));
    if (open.length < min) return null;
    chosen.push(chance.some(open, min, max));
  }
  return chosen;
}

function anyAttacks(chance: Chance, { options }: Question<'attackers'>): Attack[] {
  const attacks: Attack[] = [];
  for (const { attacker, targets } of options) {
    const target = targets[chance.between(0, targets.length)];
    if (target !== undefined) attacks.push({ attacker, target });
  }
  return attacks;
}

function anyBlocks(chance: Chance, { options }: Question<'blockers'>): Block[] {
  const blocks: Block[] = [];
  for (const { blocker, attackers } of options) {
    const attacker = attackers[chance.between(0, attackers.length)];
    if (attacker !== undefined) blocks.push({ blocker, attacker });
  }
  return blocks;
}

/** Tramples over half of the time, if it can. */
function anyAssignment(chance: Chance, { total, recipients }: Question<'assign'>): number[] {
  const blockers = recipients.filter(({ lethal }) => lethal !== null);
  if (blockers.length === recipients.length)
    return chance.spread(
      total,
      blockers.map(() => 0),
    );
  if (chance.flip()) return lethalToEach(total, recipients);
  return [
    ...chance.spread(
      total,
      blockers.map(() => 0),
    ),
    0,
  ];
}
