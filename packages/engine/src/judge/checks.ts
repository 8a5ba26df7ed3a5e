import { PREDEFINED_TOKENS } from '../cards/actions/tokens.ts';
import { CARD_TYPES, COLORS, PLAYER_ZONES } from '../cards/terms.ts';
import { characteristicsOf } from '../layers/characteristics.ts';
import { LIMITS } from '../run/limits.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import type { Game } from '../state/game.ts';
import { type EntityId, isPlayer, type ObjectId, type PlayerId, slotOf } from '../state/ids.ts';
import { exists, objectAt } from '../state/objects.ts';
import { proposalFor } from './cost-line.ts';
import { type CardIntervention, type CreatureToken, type EditOf, JUDGE_WORDS, type Traits } from './edits.ts';

type Finding = Refusal | null;
type Check<Edit> = (game: Game, edit: Edit) => Finding;

const POOL_MANA = /^(\{[WUBRGC]\})+$/;
const COST_MANA = /^(\{([WUBRGC]|\d{1,4})\}){1,100}$/;

const wellFormed = (...tests: boolean[]): Finding => (tests.every(Boolean) ? null : refusal('malformed', ''));
const isAmong = (words: readonly unknown[]) => (word: unknown) => words.includes(word);
const isWord = (word: unknown) => typeof word === 'string' && word.trim() !== '' && !(word in Object.prototype);
const isAmount = (n: unknown) => Number.isInteger(n) && Math.abs(n as number) <= LIMITS.amount;
const isCount = (n: number) => Number.isInteger(n) && n > 0;
const isSize = (size: unknown) => Array.isArray(size) && size.length === 2 && size.every(isAmount);
const isDuration = isAmong(JUDGE_WORDS.durations);
const isKeyword = isAmong(JUDGE_WORDS.keywords);
const areAll = (list: unknown, test: (item: unknown) => boolean) =>
  list === undefined || (Array.isArray(list) && list.every(test));
const matches = (pattern: RegExp, text: unknown) => typeof text === 'string' && pattern.test(text);

const areTraits = (traits: Traits) =>
  typeof traits === 'object' &&
  traits !== null &&
  [traits.size, traits.gets].every((size) => size === undefined || isSize(size)) &&
  [traits.types, traits.losesTypes].every((types) => areAll(types, isAmong(CARD_TYPES))) &&
  areAll(traits.subtypes, isWord) &&
  areAll(traits.gains, isKeyword) &&
  (traits.loses === 'all' || areAll(traits.loses, isKeyword));

const isCreature = (token: CreatureToken) =>
  isSize(token?.size) &&
  token.subtypes?.length > 0 &&
  areAll(token.subtypes, isWord) &&
  areAll(token.colors, isAmong(COLORS)) &&
  areAll(token.keywords, isKeyword);

const player = ({ state }: Game, id: PlayerId): Finding =>
  state.present.includes(id) ? null : refusal('noSuchPlayer', '');
const object = (game: Game, id: ObjectId): Finding => (exists(game, id) ? null : refusal('noSuchObject', ''));
const entity = (game: Game, id: EntityId): Finding => (isPlayer(id) ? player : object)(game, id);
const inZone = (game: Game, id: ObjectId, ...zones: string[]): Finding =>
  object(game, id) ?? (zones.includes(objectAt(game, id).zone) ? null : refusal('notAsked', ''));
const within = (count: number, limit: number): Finding => (count > limit ? refusal('pastLimit', '') : null);

export const triggeredAbilitiesOf = (game: Game, id: ObjectId) =>
  characteristicsOf(game, id).abilities.filter((ability) => ability.kind === 'triggered');

const verdict = (game: Game, { type, subject, action, until }: EditOf<'allow' | 'forbid'>): Finding =>
  entity(game, subject) ??
  wellFormed(isAmong(JUDGE_WORDS[type][isPlayer(subject) ? 'player' : 'object'])(action), isDuration(until));

const CHECKS: { readonly [Type in CardIntervention['type']]: Check<EditOf<Type>> } = {
  move: (game, { card, to }) => wellFormed(isAmong([...PLAYER_ZONES, 'battlefield'])(to)) ?? object(game, card),
  tap: (game, { card }) => inZone(game, card, 'battlefield'),
  untap: (game, { card }) => inZone(game, card, 'battlefield'),
  addCounters: (game, { subject, counter, count }) =>
    wellFormed(isWord(counter), isAmount(count)) ??
    (isPlayer(subject) ? player(game, subject) : inZone(game, subject, 'battlefield', 'exile', 'command')),
  draw: (game, edit) =>
    wellFormed(isCount(edit.count)) ?? within(edit.count, LIMITS.objects) ?? player(game, edit.player),
  addMana: (game, edit) =>
    within(edit.mana?.length / 3, LIMITS.mana) ??
    wellFormed(matches(POOL_MANA, edit.mana)) ??
    player(game, edit.player),
  createTokens: (game, { token, count, ...edit }) =>
    wellFormed(isCount(count)) ??
    within(count, LIMITS.objects) ??
    player(game, edit.player) ??
    (typeof token === 'number'
      ? inZone(game, token, 'battlefield')
      : wellFormed(typeof token === 'string' ? Object.hasOwn(PREDEFINED_TOKENS, token) : isCreature(token))),
  changeCost(game, { card, action, mana }) {
    const malformed = wellFormed(Number.isInteger(card), isAmong(JUDGE_WORDS.costs)(action), matches(COST_MANA, mana));
    // The card is a new object on the stack, and the old one again after a reversal.
    const now = game.state.objects[slotOf(card)];
    if (malformed || !now) return malformed ?? refusal('noSuchObject', '');
    const proposal = proposalFor(game, card);
    if (!proposal) return object(game, now.id);
    return proposal.ledger && proposal.manaReady ? refusal('notAsked', '601.2h') : null;
  },
  modify: (game, { card, traits, controller, until }) =>
    wellFormed(areTraits(traits), isDuration(until)) ??
    inZone(game, card, 'battlefield', 'stack') ??
    (controller === null ? null : player(game, controller)),
  trigger: (game, { card, ability }) =>
    object(game, card) ??
    within(game.state.triggers.length + game.state.stack.length + 1, LIMITS.triggers) ??
    (ability === null || (Number.isInteger(ability) && triggeredAbilitiesOf(game, card)[ability])
      ? null
      : refusal('noSuchAbility', '603.1', card)),
  allow: verdict,
  forbid: verdict,
  ruled: () => null,
};

export const EDITS = Object.keys(CHECKS) as readonly CardIntervention['type'][];

export const editRefusal = (game: Game, edit: CardIntervention): Finding =>
  game.state.result ? refusal('gameOver', '') : (CHECKS[edit.type] as Check<CardIntervention>)(game, edit);
