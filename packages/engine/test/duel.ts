import { characteristicsOf, controllerOf, createGame, hasKeyword } from '../src/index.ts';
import { starterCards } from '../src/starter/index.ts';

const PLAYERS = ['Ana', 'Ben'];
const PLENTY = '{W}{U}{B}{R}{G}'.repeat(6);
const LIBRARY = Array(30).fill('Wastes');

/** Ana against Ben, with cards and players called by name. In Ana's first main phase both have plenty of mana. */
export function duel(ana = {}, ben = {}, cards = starterCards) {
  const players = [ana, ben].map((setup, seat) => ({ name: PLAYERS[seat], pool: PLENTY, library: LIBRARY, ...setup }));
  const match = createGame({ players }, { cards, shortcuts: false, askAll: true });

  const face = (id) => characteristicsOf(match.table(), id);
  const zoneOf = (player, zone) => match.state.players[PLAYERS.indexOf(player)][zone];

  function id(name) {
    if (PLAYERS.includes(name)) return PLAYERS.indexOf(name);
    const named = match.state.objects.filter(
      (o) => o.zone !== 'none' && o.kind !== 'ability' && face(o.id).name === name,
    );
    if (named.length === 0) throw new Error(`No ${name} in this game`);
    return (named.find((o) => o.zone !== 'library') ?? named[0]).id;
  }

  /** `answers` are by kind of question. All other questions get their suggested answer. */
  function answerTo(question, answers) {
    const given = answers[question.kind];
    if (given === undefined || (question.kind === 'cards' && question.need === 'forced')) return question.suggested;
    if (typeof given === 'function') return given(question);
    switch (question.kind) {
      case 'targets':
        return question.slots.length > 1 ? given.map((name) => [id(name)]) : question.slots.map(() => given.map(id));
      case 'cards':
      case 'splice':
        return given.map(id);
      case 'attackers':
        return given.map((name) => ({ attacker: id(name), target: 1 - question.player }));
      case 'blockers':
        return Object.entries(given).map(([blocker, attacker]) => ({ blocker: id(blocker), attacker: id(attacker) }));
      default:
        return given;
    }
  }

  /** Answers until somebody has priority again, and throws the code of a refusal. */
  function send(input, answers = {}) {
    let { refusal } = match.send(input);
    while (!refusal && match.question && match.question.kind !== 'priority') {
      refusal = match.answer(answerTo(match.question, answers)).refusal;
    }
    if (refusal) throw new Error(refusal.code);
  }

  function passUntil(done, answers) {
    while (match.question && !done(match.state)) send({ type: 'pass' }, answers);
  }

  function act(input, answers) {
    passUntil(() => match.question.player === controllerOf(match.table(), input.card));
    send(input, answers);
    return game;
  }

  const game = {
    cast: (name, answers, face = 0) => act({ type: 'cast', card: id(name), face }, answers),
    activate: (name, answers, ability = 0) => act({ type: 'activate', card: id(name), ability }, answers),
    resolve(answers) {
      passUntil((state) => state.stack.length === 0, answers);
      return game;
    },
    play: (name, answers) => game.cast(name, answers).resolve(answers),
    use: (name, answers, ability) => game.activate(name, answers, ability).resolve(answers),
    advance(player, step, answers) {
      const isThere = (state) => state.turn.player === id(player) && state.step === step;
      passUntil((state) => !isThere(state), answers);
      passUntil(isThere, answers);
      return game;
    },
    /** Ana attacks, and combat is played out. */
    combat: (attackers, blockers = {}, answers = {}) =>
      game.advance('Ana', 'main2', { attackers, blockers, ...answers }),

    state: () => match.state,
    lives: () => match.state.seats.map((seat) => seat.life),
    pool: (player) =>
      zoneOf(player, 'pool')
        .map((mana) => mana.type)
        .sort()
        .join(''),
    cards: (player, zone) => zoneOf(player, zone).map((card) => face(card).name),
    battlefield: () => match.state.battlefield.map((permanent) => face(permanent).name),
    object: (name) => match.state.objects.find((object) => object.id === id(name)),
    face: (name) => face(id(name)),
    size: (name) => `${face(id(name)).power}/${face(id(name)).toughness}`,
    sizes: () => match.state.battlefield.map(face).map(({ power, toughness }) => `${power}/${toughness}`),
    has: (name, keyword) => hasKeyword(match.table(), id(name), keyword),
    controller: (name) => PLAYERS[controllerOf(match.table(), id(name))],
  };
  return game;
}

/** A duel in which Ana casts one card and it resolves. */
export const played = (name, answers = {}, ana = {}, ben = {}) =>
  duel({ hand: [name], ...ana }, ben).play(name, answers);

/** A player's set-up with just these permanents. */
export const having = (...battlefield) => ({ battlefield });

export const at = (...targets) => ({ targets });
