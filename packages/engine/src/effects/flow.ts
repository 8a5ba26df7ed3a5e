import type { Face } from '../cards/card.ts';
import { CREATURE_TYPES } from '../cards/creature-types.ts';
import type { ChooseEffect, Effects, FlowEffect, NameEffect } from '../cards/effects.ts';
import { COLORS } from '../cards/terms.ts';
import { altered } from '../events/alterations.ts';
import { event } from '../events/event.ts';
import { asOneEvent, perform } from '../events/perform.ts';
import { forbiddenBy } from '../layers/rules.ts';
import { randomInt, shuffled } from '../run/random.ts';
import { refusal } from '../run/refusals.ts';
import { ask } from '../run/run.ts';
import { amountOf, holds } from '../select/amounts.ts';
import { select } from '../select/refs.ts';
import type { Instruction } from '../state/frames.ts';
import { type EntityId, isObject, type PlayerId } from '../state/ids.ts';
import { objectAt, remember } from '../state/objects.ts';
import { cardNamed } from '../state/printed.ts';
import type { Choices } from '../state/state.ts';
import { chooseAmong } from './choices.ts';
import { executeNow } from './execute.ts';
import type { Execution, Handlers } from './execution.ts';
import { isPossible, may, pay } from './options.ts';

export const FLOW: Handlers<FlowEffect> = {
  if(execution, effect) {
    execution.next(holds(execution.game, effect.if, execution.scope) ? effect.yes : effect.no);
  },

  may,
  pay,

  alter(execution, { rewrite }) {
    const { game, scope } = execution;
    if (scope.event) execution.scope = { ...scope, event: rewrite ? altered(game, scope.event, rewrite, scope) : null };
  },

  each(execution, { of, as, effects, gathers = [], youFirst }) {
    const { before, fresh, gather, after } = gathering(gathers);
    // What has gone is still one of "each creature destroyed this way".
    const players = execution.players(of);
    const start = youFirst ? Math.max(0, players.indexOf(execution.scope.you)) : 0;
    const members = [
      ...players.slice(start),
      ...players.slice(0, start),
      ...select(execution.game, of, execution.scope).filter(isObject),
    ];
    const rounds = members.flatMap((id): Instruction[] => [
      { kind: 'bind', name: as, ids: [id] },
      ...fresh,
      ...effects,
      ...gather,
    ]);
    execution.next([...before, ...rounds, ...after]);
  },

  atOnce(execution, { effects }) {
    asOneEvent(execution.game, () => {
      execution.scope = executeNow(execution.game, effects, execution.scope);
    });
  },

  repeat(execution, effect) {
    const count = execution.amount(effect.times);
    if (count > 0 && holds(execution.game, effect.while, execution.scope))
      execution.next([...effect.effects, { ...effect, times: count - 1 }]);
  },

  choose(execution, { player: who, among, count, orFewer, evenIfGone, random, together, purpose, library, as }) {
    const { game, scope } = execution;
    const [player] = execution.players(who);
    const max = execution.amount(count);
    const named = evenIfGone ? select(game, among, scope) : execution.entities(among);
    const isSearch = purpose === 'search' && player !== undefined;
    const isElsewhere = (id: EntityId) => objectAt(game, id).zone !== 'library';
    const inLibrary = isSearch && searchesLibrary(execution, player, library, named.some(isElsewhere));
    const candidates = isSearch && !inLibrary ? named.filter(isElsewhere) : named;
    const choice = { source: scope.self, purpose, candidates, min: orFewer ? 0 : max, max };
    const check = (ids: readonly EntityId[]) =>
      holds(game, together, { ...scope, bound: { ...scope.bound, [as]: ids } })
        ? null
        : refusal('notOffered', '608.2d');
    if (random) execution.bind(as, shuffled(game, candidates).slice(0, max));
    else if (player === undefined) execution.bind(as, []);
    else execution.bind(as, chooseAmong(game, { ...choice, player, suggested: together && [] }, together && check));
    if (inLibrary) perform(game, [event('keyword', player, player, execution.cause, { detail: 'search' })]);
  },

  name(execution, effect) {
    const [player] = execution.players(effect.player);
    if (player !== undefined) keep(execution, valueChosen(execution, player, effect));
  },

  option(execution, { player: who, options, ifPossible }) {
    const [player] = execution.players(who);
    if (player === undefined) return;
    const words = Object.keys(options).filter((word) => !ifPossible || isPossible(execution, player, options[word]));
    if (words.length > 0) execution.next(options[chooseWord(execution, player, words)]);
  },

  remember(execution, { what, as }) {
    execution.bind(as, select(execution.game, what, execution.scope));
  },

  note(execution, { amount, as }) {
    execution.note(as, amountOf(execution.game, amount, execution.scope));
  },

  number(execution, { player: who, min, max: most, random, isKept, as }) {
    const { game, scope } = execution;
    const [player] = execution.players(who);
    if (player === undefined) return;
    const max = Math.max(min, execution.amount(most));
    const about = { player, source: scope.self, min, max };
    const question = random
      ? ({ kind: 'dice', ...about, need: 'chance', suggested: randomInt(game, min, max) } as const)
      : ({ kind: 'number', ...about, need: max > min ? 'choice' : 'forced', suggested: max } as const);
    const number = ask(game, question);
    execution.note(as, number);
    if (isKept) keep(execution, { number });
  },

  roll(execution, { player: who, sides, as }) {
    const { game, scope, cause } = execution;
    for (const player of execution.players(who)) {
      const suggested = randomInt(game, 1, sides);
      const amount = ask(game, {
        kind: 'dice',
        player,
        source: scope.self,
        need: 'chance',
        suggested,
        min: 1,
        max: sides,
      });
      execution.note(as, amount);
      perform(game, [event('roll', player, player, cause, { amount, detail: String(sides) })]);
    }
  },

  flip(execution, { player: who, as }) {
    const { game, scope, cause } = execution;
    for (const player of execution.players(who)) {
      const suggested = randomInt(game, 0, 1) === 1;
      const wins = ask(game, { kind: 'flip', player, source: scope.self, need: 'chance', suggested });
      execution.note(as, Number(wins));
      perform(game, [event('flip', player, player, cause, { detail: wins ? 'won' : 'lost' })]);
    }
  },
};

/** Who can find nothing elsewhere will hardly leave the library out. */
function searchesLibrary(
  execution: Execution,
  player: PlayerId,
  library: ChooseEffect['library'],
  hasOthers: boolean,
): boolean {
  const { game, scope } = execution;
  if (library === 'asBefore') return scope.bound.searcher?.includes(player) ?? false;
  const isAllowed = !forbiddenBy(game, 'search', player);
  if (!library) return isAllowed;
  const about = { player, source: scope.self, purpose: 'searchLibrary', cost: [] } as const;
  const does =
    isAllowed && ask(game, { kind: 'may', ...about, need: hasOthers ? 'choice' : 'routine', suggested: true });
  execution.bind('searcher', does ? [player] : []);
  return does;
}

/** The source may be gone, so the ability remembers it too. */
function keep(execution: Execution, value: Choices): void {
  remember(execution.game, execution.scope.self, value);
  execution.scope = { ...execution.scope, chosen: { ...execution.scope.chosen, ...value } };
}

/** The instructions that add up what the rounds of a loop put under these names. */
function gathering(names: readonly string[]): Record<'before' | 'fresh' | 'gather' | 'after', Effects> {
  const total = (name: string) => `all ${name}`;
  const set = (as: string, ...from: string[]): Effects => [
    { kind: 'remember', what: { kind: 'union', of: from.map((name) => ({ kind: 'bound', name })) }, as },
    { kind: 'note', amount: { kind: 'sum', of: from.map((name) => ({ kind: 'noted', name })) }, as },
  ];
  return {
    before: names.flatMap((name) => set(total(name))),
    fresh: names.flatMap((name) => set(name)),
    gather: names.flatMap((name) => set(total(name), total(name), name)),
    after: names.flatMap((name) => set(name, total(name))),
  };
}

function valueChosen(execution: Execution, player: PlayerId, effect: NameEffect): Choices {
  const { what, options } = effect;
  const { game, scope } = execution;
  const about = { player, source: scope.self, need: 'choice' } as const;
  if (what === 'color') {
    const colors = COLORS.filter((color) => options?.includes(color) ?? true);
    return { color: ask(game, { kind: 'color', ...about, suggested: colors[0] ?? 'W', options: colors }) };
  }
  if (what === 'creatureType') return { name: chooseWord(execution, player, CREATURE_TYPES) };
  if (what === 'name')
    return { name: options ? chooseWord(execution, player, options) : chooseCardName(execution, player, effect) };
  const players = execution.players('players').filter((each) => what === 'player' || each !== player);
  const [suggested] = players;
  if (suggested === undefined) return {};
  const need = players.length > 1 ? 'choice' : 'forced';
  return { player: ask(game, { kind: 'player', ...about, need, suggested, options: players }) };
}

/** A name that the card source does not know is taken on trust. */
function chooseCardName({ game, scope }: Execution, player: PlayerId, { type, notType }: NameEffect): string {
  const fits = ({ types }: Face) => (!type || types.includes(type)) && !(notType && types.includes(notType));
  const own = game.state.objects.flatMap(({ card, owner }) =>
    card !== null && owner === player ? cardNamed(game, card).faces : [],
  );
  const suggested = own.find(fits)?.name ?? '?';
  return ask(game, { kind: 'name', player, source: scope.self, need: 'choice', suggested }, (name) => {
    const match = game.cards.find(name);
    const face = match.kind === 'found' ? match.card.faces[match.face ?? 0] : undefined;
    return !face || fits(face) ? null : refusal('notOffered', '201.4');
  });
}

function chooseWord({ game, scope }: Execution, player: PlayerId, options: readonly string[]): string {
  const need = options.length > 1 ? 'choice' : 'forced';
  return ask(game, { kind: 'name', player, source: scope.self, need, suggested: options[0] ?? '', options });
}
