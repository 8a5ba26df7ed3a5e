import { answer, type Bot, defaultInput, PASS, randomBot, simulate } from '@uhrwerk/engine/bots';
import { starterCards, starterDecks } from '@uhrwerk/engine/starter';

/** Plays its lands and creatures, and attacks with everything. */
const reckless: Bot = () => (view, question) => {
  if (question.kind === 'attackers') {
    return answer(question.options.map(({ attacker, targets }) => ({ attacker, target: targets[0]! })));
  }
  if (question.kind !== 'priority') return defaultInput(question);
  const wanted = question.options.find(
    ({ action }) =>
      action.type === 'play' || (action.type === 'cast' && view.object(action.card)?.face.types.includes('creature')),
  );
  return wanted?.action ?? PASS;
};

const deck = starterDecks.find(({ id }) => id === 'stampede')!.cards;
const { wins, errors } = simulate({
  setup: { players: ['Reckless', 'Random'].map((name) => ({ name, deck })) },
  cards: starterCards,
  bots: [reckless, randomBot],
  games: 20,
});
console.log(`${wins.join(' : ')}, ${errors.length} errors`);
