import type { AddManaEffect, PlayerEffect } from '../cards/effects.ts';
import type { ManaSymbols, Step } from '../cards/terms.ts';
import { draw, eventOn, move, performOn } from '../events/actions.ts';
import { canBeSacrificed } from '../events/consequences.ts';
import { event } from '../events/event.ts';
import { perform } from '../events/perform.ts';
import { permanentsOf } from '../layers/characteristics.ts';
import { forbiddenBy } from '../layers/rules.ts';
import { cardPlugIn } from '../lifecycle/plug-in.ts';
import { choicesOf, manaFrom } from '../mana/choices.ts';
import { keepWithin } from '../run/limits.ts';
import { shuffled } from '../run/random.ts';
import { ask } from '../run/run.ts';
import { matches } from '../select/filters.ts';
import { topOfLibrary } from '../select/refs.ts';
import { withEach } from '../select/scope.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { draftPlayer, playerAt, setPlayer } from '../state/objects.ts';
import { eliminate, grantExtraTurn, seatOf, winGame } from '../table/index.ts';
import { chooseAmong } from './choices.ts';
import { proliferate } from './counters.ts';
import type { Execution, Handlers } from './execution.ts';

export const PLAYERS: Handlers<PlayerEffect> = {
  gainLife: changeLife,
  loseLife: changeLife,
  scry: lookAtTop,
  surveil: lookAtTop,
  addMana,
  proliferate,

  setLife(execution, { player, amount }) {
    const { game, cause } = execution;
    const events = execution.players(player).map((each) => {
      const difference = execution.share(amount, each) - seatOf(game.state, each).life;
      return eventOn(game, difference > 0 ? 'gainLife' : 'loseLife', each, cause, Math.abs(difference));
    });
    perform(game, events);
  },

  look(execution, { player, at, as }) {
    const cards = execution.objects(at);
    const events = execution
      .players(player)
      .flatMap((each) => cards.map((id) => event('look', id, each, execution.cause)));
    perform(execution.game, events);
    execution.bind(as, cards);
  },

  draw(execution, { player, count, as }) {
    const counts = execution.players(player).map((each) => [each, execution.share(count, each)] as const);
    execution.track(
      counts.flatMap(([each, cards]) => draw(execution.game, each, cards, execution.cause)),
      as,
    );
  },

  mill(execution, { player, count, as }) {
    const cards = execution
      .players(player)
      .flatMap((each) => topOfLibrary(execution.game, each, execution.share(count, each)));
    toGraveyard(execution, cards, 'mill', as);
  },

  discard(execution, { player: who, count, random, as }) {
    const { game, scope } = execution;
    const cards = execution.players(who).flatMap((player) => {
      const max = execution.share(count, player);
      const candidates = playerAt(game, player).hand;
      if (random) return shuffled(game, candidates).slice(0, max);
      return chooseAmong(game, { player, source: scope.self, purpose: 'discard', candidates, min: max, max });
    });
    toGraveyard(execution, cards, 'discard', as);
  },

  edict(execution, { player: who, filter, count, as }) {
    const { game, scope } = execution;
    const victims = execution.players(who).flatMap((player) => {
      const max = execution.share(count, player);
      const candidates = permanentsOf(game, player).filter(
        (id) => matches(game, filter, withEach(scope, player), id) && canBeSacrificed(game, id, execution.cause),
      );
      return chooseAmong(game, { player, source: scope.self, purpose: 'sacrifice', candidates, min: max, max });
    });
    toGraveyard(execution, victims, 'sacrifice', as);
  },

  shuffle(execution, { player }) {
    performOn(execution.game, 'shuffle', execution.players(player), execution.cause);
  },

  extraTurn(execution, { player }) {
    for (const each of execution.players(player)) grantExtraTurn(execution.game, each);
  },

  extraSteps({ game: { state } }, { steps }) {
    const phase = PHASES.find((each) => each.includes(state.step)) ?? [];
    const later = phase.slice(phase.indexOf(state.step) + 1);
    const rest = state.agenda.findIndex((step, index) => step !== later[index]);
    state.agenda = state.agenda.toSpliced(rest < 0 ? state.agenda.length : rest, 0, ...steps);
  },

  win(execution, { player }) {
    const { game } = execution;
    for (const each of execution.players(player)) if (!forbiddenBy(game, 'win', each)) winGame(game, cardPlugIn, each);
  },

  lose(execution, { player: who }) {
    const { game, cause } = execution;
    const losers = performOn(game, 'lose', execution.players(who), cause);
    eliminate(
      game,
      cardPlugIn,
      losers.map(({ player }) => ({ player, reason: 'effect', credit: cause.by })),
    );
  },
};

const PHASES: readonly (readonly Step[])[] = [
  ['untap', 'upkeep', 'draw'],
  ['beginCombat', 'attackers', 'blockers', 'firstStrike', 'damage', 'endCombat'],
  ['end', 'cleanup'],
];

function changeLife(
  execution: Execution,
  { kind, player, amount, as }: PlayerEffect & { kind: 'gainLife' | 'loseLife' },
): void {
  const { game, cause } = execution;
  const events = execution
    .players(player)
    .map((each) => eventOn(game, kind, each, cause, execution.share(amount, each)));
  execution.track(perform(game, events), as, kind);
}

export function toGraveyard(execution: Execution, ids: readonly ObjectId[], detail: string, as?: string): void {
  execution.track(move(execution.game, ids, 'graveyard', execution.cause, { detail }), as);
}

/** 701.22a, 701.25a. */
function lookAtTop(
  execution: Execution,
  { kind, player: who, count }: PlayerEffect & { kind: 'scry' | 'surveil' },
): void {
  const { game, scope, cause } = execution;
  for (const player of execution.players(who)) {
    const top = topOfLibrary(game, player, execution.share(count, player));
    if (top.length === 0) continue;
    const about = { player, source: scope.self, ordered: true };
    const away = chooseAmong(game, { ...about, purpose: kind, candidates: top, min: 0, max: top.length });
    const rest = top.filter((id) => !away.includes(id));
    const kept =
      rest.length < 2
        ? rest
        : chooseAmong(game, {
            ...about,
            purpose: 'libraryOrder',
            candidates: rest,
            min: rest.length,
            max: rest.length,
          });
    const others = playerAt(game, player).library.filter((id) => !top.includes(id));
    setPlayer(game, player, { library: [...away.toReversed(), ...others, ...kept.toReversed()] });
    if (kind === 'surveil') toGraveyard(execution, away, 'surveil');
    perform(game, [event(kind, player, player, cause, { amount: top.length })]);
  }
}

function addMana(execution: Execution, effect: AddManaEffect): void {
  const { game, scope } = execution;
  for (const player of execution.players(effect.player)) {
    const count = execution.amount(effect.times ?? 1);
    if (count === 0) continue;
    keepWithin('mana', playerAt(game, player).pool.length + count);
    const detail = chooseMana(execution, player, choicesOf(game, effect, scope)).repeat(count);
    const added = manaFrom(game, detail, effect, scope);
    if (added.length === 0) continue;
    draftPlayer(game, player).pool = [...playerAt(game, player).pool, ...added];
    perform(game, [event('mana', scope.self, player, execution.cause, { amount: added.length, detail })]);
  }
}

function chooseMana({ game, scope }: Execution, player: PlayerId, options: readonly ManaSymbols[]): ManaSymbols {
  const [suggested = ''] = options;
  if (options.length < 2) return suggested;
  if (!game.plannedMana)
    return ask(game, { kind: 'addMana', player, source: scope.self, need: 'choice', suggested, options });
  const [planned = suggested, ...later] = game.plannedMana;
  game.plannedMana = later;
  return planned;
}
