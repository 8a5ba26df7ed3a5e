import type { Input } from '../../run/inputs.ts';
import type { PriorityOption, Question } from '../../run/questions.ts';
import { answer, type Bot, defaultInput, PASS } from '../bot.ts';
import { legalAttacks, legalBlocks } from '../declarations.ts';
import type { View } from '../view.ts';
import { valueOfAction } from './actions.ts';
import { bestCards, bestModes, bestTargets, wantsMulligan, wantsReversal } from './choices.ts';
import { wishedAssignment, wishedAttacks, wishedBlocks } from './fighting.ts';

/** Does whatever looks best right now. It reads what cards do from their vocabulary, and knows none by name. */
export const greedyBot: Bot = () => {
  // It tries each action once a step, so that neither a refusal nor a free ability makes it go round in circles.
  const tried = new Set<string>();
  let moment = '';

  function act(view: View, options: readonly PriorityOption[]): Input {
    const now = `${view.table.turn.number} ${view.table.step}`;
    if (now !== moment) tried.clear();
    moment = now;
    const best = isTimeToAct(view)
      ? bestOption(
          view,
          options.filter((option) => !tried.has(keyOf(option))),
        )
      : null;
    if (best) tried.add(keyOf(best));
    return best?.action ?? PASS;
  }

  function aim(view: View, question: Question<'targets'>): Input {
    const best = bestTargets(view, question);
    // The target that it had in mind may turn out to be an illegal one.
    if (best && best.value < 0 && view.canCancel) return { type: 'cancel' };
    return answer(best?.targets ?? question.suggested);
  }

  return (view, question) => {
    if (question.kind === 'priority') return act(view, question.options);
    if (question.need !== 'choice') return defaultInput(question);
    return question.kind === 'targets' ? aim(view, question) : decide(view, question);
  };
};

const keyOf = ({ action }: PriorityOption): string => JSON.stringify(action);

/** It lets its own spells resolve, and keeps its mana for its main phase. */
function isTimeToAct(view: View): boolean {
  const { stack, step, turn } = view.table;
  const top = stack.at(-1);
  if (top !== undefined) return view.object(top)?.controller !== view.player;
  return step === 'blockers' || (turn.player === view.player ? step === 'main1' || step === 'main2' : step === 'end');
}

function bestOption(view: View, options: readonly PriorityOption[]): PriorityOption | null {
  let best: PriorityOption | null = null;
  let bestValue = 0;
  for (const option of options) {
    const value = valueOfAction(view, option);
    if (value > bestValue) [best, bestValue] = [option, value];
  }
  return best;
}

function decide(view: View, question: Question): Input {
  switch (question.kind) {
    case 'attackers':
      return answer(legalAttacks(view, question, wishedAttacks(view, question)));
    case 'blockers':
      return answer(legalBlocks(view, question, wishedBlocks(view, question)));
    case 'assign':
      return answer(wishedAssignment(view, question));
    case 'modes':
      return answer(bestModes(view, question));
    case 'x':
      return answer(Math.max(question.min, Math.min(question.max, question.affordable)));
    case 'cards':
      return answer(bestCards(view, question));
    case 'may':
      return answer(question.cost.every(({ kind }) => kind === 'mana'));
    case 'mulligan':
      return answer(wantsMulligan(view, question));
    case 'reverse':
      return answer(wantsReversal(view));
    default:
      return defaultInput(question);
  }
}
