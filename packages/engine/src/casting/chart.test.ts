import { expect, test } from 'vitest';
import { all, cardSource, combineSources, defineCard, inYour, spell } from '../cards/index.ts';
import { createGame, gameAt, gameMachine, refusal } from '../index.ts';
import { starterCards } from '../starter/index.ts';
import { markRefused } from './ending.ts';

const echo = defineCard({
  name: 'Echo',
  cost: '{0}',
  type: 'Instant',
  abilities: [spell({ kind: 'cast', among: all(inYour('graveyard')) })],
});
const cards = combineSources(cardSource([echo]), starterCards);

/** Ana casts the first card of her hand, or else activates her first permanent. */
const SITUATIONS = [
  { hand: ['Pyrotechnics'], battlefield: ['Birds of Paradise'], pool: '{C}{C}{C}{C}' },
  { hand: ['Vicious Offering'], battlefield: ['Memnite'], pool: '{B}{B}' },
  { hand: ['Herald of Torment'], battlefield: ['Prophet of Kruphix'], pool: '{B}{B}{B}', isBensTurn: true },
  { hand: ['Divination'], isBensTurn: true },
  { hand: ['Echo'], graveyard: ['Shock'], pool: '{R}' },
  { battlefield: ['Birds of Paradise'] },
];

const isCasting = (id) => id.startsWith('casting.');
const idOf = (node) => node.path.join('.');
const edge = (from, label, to) => `${from} --${label}--> ${to}`;

/** The model: every transition of the running machine that enters, leaves or stays in the casting chart. */
function transitionsOf(node) {
  const own = [...(node.always ?? []), ...[...node.transitions.values()].flat()]
    .filter(({ meta }) => !meta?.shortcut)
    .flatMap(({ eventType, guard, target = [] }) =>
      target
        .map(idOf)
        .filter((to) => isCasting(idOf(node)) || isCasting(to))
        .map((to) => edge(idOf(node), eventType || guard, to)),
    );
  return [...own, ...Object.values(node.states).flatMap(transitionsOf)];
}

/** The suggested answer, and each that could lead to another state. */
function answersTo(question) {
  if (question.kind === 'alternative') return question.options;
  if (question.kind === 'with') return [[], ...question.options.map(({ keyword }) => [keyword])];
  if (question.kind === 'mana') {
    return [{ do: 'auto' }, { do: 'done' }, ...question.abilities.map((ability) => ({ do: 'activate', ...ability }))];
  }
  if (question.kind !== 'pay') return [question.suggested];
  return [
    'auto',
    ...question.components.map(({ candidates, min }, component) => ({ component, objects: candidates.slice(0, min) })),
  ];
}

/** Sends the input, and then every answer and a cancel at each question that follows, until the stack is empty. */
function* walk(match, input, met = new Set()) {
  yield* match.send(input).trace;
  const { question, state, position } = match.table();
  expect(question, `the game waits in ${position}`).not.toBeNull();
  const moment = JSON.stringify([question, state.frames, state.objects]);
  if (met.has(moment)) return;
  met.add(moment);
  if (question.kind === 'priority') {
    expect(state.frames).toEqual([]);
    if (state.stack.length > 0) yield* walk(match, { type: 'pass' }, met);
    return;
  }
  const saved = match.save();
  for (const next of [...answersTo(question).map((value) => ({ type: 'answer', value })), { type: 'cancel' }]) {
    match.restore(saved);
    yield* walk(match, next, met);
  }
}

function microstepsOf({ isBensTurn, ...zones }) {
  const setup = { turn: { player: isBensTurn ? 1 : 0 }, players: [{ name: 'Ana', ...zones }, { name: 'Ben' }] };
  const match = createGame(setup, { cards, trace: true, askAll: true, shortcuts: false });
  while (match.question.player !== 0) match.send({ type: 'pass' });
  const { players, battlefield } = match.state;
  const [card] = players[0].hand;
  return [...walk(match, card ? { type: 'cast', card } : { type: 'activate', card: battlefield[0] })];
}

/** Step 6 asks nothing and no card makes it fail, so the machine is put there with a refusal, and then woken. */
function refusedInStepSix() {
  const setup = { players: [{ name: 'Ana', hand: ['Memnite'] }, { name: 'Ben' }] };
  const match = createGame(setup, { cards, trace: true, shortcuts: false });
  const before = match.state;
  const { trace } = match.send({ type: 'cast', card: before.players[0].hand[0] });
  const { position, state } = trace.find((microstep) => microstep.position === 'casting.cost');
  const game = { ...gameAt(match.table(), state), position };
  markRefused(game, refusal('cancelled', '733.1'));
  match.restore([{ ...match.save()[0], position, state: game.state, question: null }]);
  const microsteps = match.send({ type: 'cancel' }).trace;
  expect(match.state).toEqual(before);
  return microsteps;
}

test('every state and every transition of the casting chart is walked, and nothing else', () => {
  const microsteps = [...SITUATIONS.flatMap(microstepsOf), ...refusedInStepSix()];

  const states = Object.values(gameMachine.states.casting.states).map(idOf);
  expect(new Set(microsteps.map(({ position }) => position).filter(isCasting))).toEqual(new Set(states));

  const taken = microsteps
    .filter(({ from, position, input }) => (isCasting(from) || isCasting(position)) && !(input && from === position))
    .map(({ from, position, guards, input }) => edge(from, input?.type ?? guards.at(-1).name, position));
  expect(new Set(taken)).toEqual(new Set(transitionsOf(gameMachine.root)));
});
