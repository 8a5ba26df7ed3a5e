import { PREDEFINED_TOKENS } from '../cards/actions/tokens.ts';
import type { Face } from '../cards/card.ts';
import type { Change, Continuous } from '../cards/continuous.ts';
import type { CreateEffect, Effect } from '../cards/effects.ts';
import type { Ref } from '../cards/selectors.ts';
import { BLANK } from '../effects/emblems.ts';
import { executeNow } from '../effects/execute.ts';
import { move } from '../events/actions.ts';
import { NO_CAUSE } from '../events/event.ts';
import { rulesKeyword } from '../keywords/rules-keywords.ts';
import { scopeOfObject } from '../layers/board.ts';
import { controllerOf } from '../layers/characteristics.ts';
import { scopeOf } from '../select/scope.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isPlayer, type ObjectId, type PlayerId } from '../state/ids.ts';
import { createObject } from '../state/zones.ts';
import { addTrigger } from '../triggers/collect.ts';
import { triggeredAbilitiesOf } from './checks.ts';
import { addCostLine } from './cost-line.ts';
import type { CardIntervention, CreatureToken, EditOf, JudgeDuration } from './edits.ts';

const JUDGE: Face = { ...BLANK, name: 'Judge' };
const UNREAD_TRIGGER = { kind: 'triggered', on: [], body: { effects: [] } } as const;

export function applyEdit(game: Game, edit: CardIntervention): void {
  if (edit.type === 'ruled') return;
  if (edit.type === 'move') move(game, [edit.card], edit.to, NO_CAUSE, { detail: 'judge' });
  else if (edit.type === 'trigger') {
    const ability = triggeredAbilitiesOf(game, edit.card)[edit.ability ?? -1] ?? UNREAD_TRIGGER;
    addTrigger(game, { ability, scope: scopeOfObject(game, edit.card), ordered: false });
  } else {
    const you = playerOf(game, edit);
    const judge = judgeAt(game, you);
    executeNow(game, [effectOf(game, edit, judge)], scopeOf(you, judge));
  }
}

type Instruction = Exclude<CardIntervention, { type: 'ruled' | 'move' | 'trigger' }>;

/** An effect needs a source. The judge's is in no zone, so it shows only where a source is named. */
function judgeAt(game: Game, owner: PlayerId): ObjectId {
  const known = game.state.objects.find(({ kind, copied }) => kind === 'emblem' && copied?.name === JUDGE.name);
  return known?.id ?? createObject(game, { kind: 'emblem', owner, is: JUDGE });
}

/** The change counts as the doing of whom it affects, so that it earns nobody else a point. */
function playerOf(game: Game, edit: Instruction): PlayerId {
  if ('player' in edit) return edit.player;
  if (edit.type === 'modify' && edit.controller !== null) return edit.controller;
  if (edit.type === 'changeCost') return game.state.present[0] as PlayerId;
  return controllerOf(game, 'card' in edit ? edit.card : edit.subject);
}

const refTo = (id: EntityId): Ref => (isPlayer(id) ? 'you' : { kind: 'exactly', id });

const lasting = (effect: Continuous, until: JudgeDuration): Effect => ({
  kind: 'apply',
  effect,
  until: until === 'nextTurn' ? 'yourNextTurn' : until,
});

function effectOf(game: Game, edit: Instruction, judge: ObjectId): Effect {
  switch (edit.type) {
    case 'tap':
    case 'untap':
      return { kind: edit.type, what: refTo(edit.card) };
    case 'addCounters': {
      const { subject, counter, count } = edit;
      return count < 0
        ? { kind: 'removeCounters', from: refTo(subject), counter, count: -count }
        : { kind: 'addCounters', to: refTo(subject), counter, count };
    }
    case 'draw':
      return { kind: 'draw', player: 'you', count: edit.count };
    case 'addMana':
      return { kind: 'addMana', choices: [edit.mana] };
    case 'createTokens':
      return { kind: 'create', token: tokenOf(edit), count: edit.count };
    case 'changeCost':
      return lasting(addCostLine(game, edit, judge), 'endOfTurn');
    case 'modify':
      return lasting({ kind: 'modify', affects: refTo(edit.card), changes: changesOf(edit) }, edit.until);
    case 'forbid':
      return lasting({ kind: 'forbid', action: edit.action, subject: refTo(edit.subject) }, edit.until);
    case 'allow': {
      const { action, subject, until } = edit;
      const who =
        action === 'play' ? ({ subject: 'you', other: refTo(subject) } as const) : { subject: refTo(subject) };
      return lasting({ kind: 'permit', action, ...who }, until);
    }
  }
}

function tokenOf({ token }: EditOf<'createTokens'>): CreateEffect['token'] {
  if (typeof token === 'number') return { copyOf: refTo(token) };
  return typeof token === 'string' ? PREDEFINED_TOKENS[token as keyof typeof PREDEFINED_TOKENS]() : creatureOf(token);
}

function creatureOf({ subtypes, size: [power, toughness], colors = [], keywords = [] }: CreatureToken): Face {
  const abilities = keywords.map(rulesKeyword);
  return { ...BLANK, name: subtypes.join(' '), types: ['creature'], subtypes, colors, abilities, power, toughness };
}

function changesOf({ traits, controller }: EditOf<'modify'>): Change[] {
  const { size, gets, types, subtypes, losesTypes, gains, loses = [] } = traits;
  const changes: Change[] = [];
  if (controller !== null) changes.push({ kind: 'control', player: 'you' });
  if (losesTypes) changes.push({ kind: 'removeTypes', types: losesTypes });
  if (types || subtypes) changes.push({ kind: 'addTypes', types: types ?? [], subtypes: subtypes ?? [] });
  if (loses === 'all') changes.push({ kind: 'removeAbilities' });
  else for (const keyword of loses) changes.push({ kind: 'removeAbilities', keyword });
  if (gains) changes.push({ kind: 'addAbilities', abilities: gains.map(rulesKeyword) });
  if (size) changes.push({ kind: 'setSize', power: size[0], toughness: size[1] });
  if (gets) changes.push({ kind: 'addSize', power: gets[0], toughness: gets[1] });
  return changes;
}
