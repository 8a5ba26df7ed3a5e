import { eventOn } from '../events/actions.ts';
import { NO_CAUSE } from '../events/event.ts';
import { noteDeparture } from '../events/last-known.ts';
import { perform } from '../events/perform.ts';
import { boardOf, scopeOfObject } from '../layers/board.ts';
import { isManaAbility } from '../mana/abilities.ts';
import { type Refusal, refusal } from '../run/refusals.ts';
import { insist } from '../run/run.ts';
import { scopeOf } from '../select/scope.ts';
import { copyProposal } from '../state/copies.ts';
import type { Proposal } from '../state/frames.ts';
import { fork, type Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { isMarked, mark } from '../state/marks.ts';
import { exists, objectAt, setObject } from '../state/objects.ts';
import type { Scope } from '../state/state.ts';
import { relocate, without } from '../state/zones.ts';
import { activatedAbilitiesOf, activationRefusal, countActivation } from './activation.ts';
import { commitToAdditional } from './alternatives.ts';
import { castableFaces, faceOf, withFaceUp } from './faces.ts';
import { legalityRefusal } from './legality.ts';
import { amend, newProposal, proposalOf, propose, spellOf } from './proposal.ts';
import { newSpell, putAbilityOnStack, setX } from './stack.ts';
import { commitToWay, MANA_COST, type Way, waysToCast } from './ways.ts';

/** Step 1 (601.2a, 602.2a). It begins with a player's input, or with a frame that step 7 or an effect has pushed. */
export function announce(game: Game): void {
  const { input } = game.task;
  const player = game.state.priority?.player ?? game.state.turn.player;
  if (input?.type === 'cast')
    propose(game, spellProposal(game, player, input.card, input.face ?? 0, null, input.manual));
  if (input?.type === 'activate')
    propose(game, abilityProposal(game, player, input.card, input.ability ?? 0, input.manual));
  const proposal = proposalOf(game);
  insist(announceRefusal(game, proposal));
  const { object } = amend(game, { object: putOnStack(game, proposal) });
  const { ability } = spellOf(game, object);
  if (proposal.from === 'hand' && ability?.kind === 'activated' && !ability.hidden)
    perform(game, [eventOn(game, 'reveal', proposal.source, NO_CAUSE)]);
}

export function spellProposal(
  game: Game,
  player: PlayerId,
  card: ObjectId,
  face: number,
  granted: Proposal['granted'],
  manual = false,
): Proposal {
  const isThere = exists(game, card) && castableFaces(game, card).includes(face);
  const from = isThere ? objectAt(game, card).zone : 'none';
  const ways = isThere ? waysToCast(withFaceUp(game, card, face), player, card, granted) : [];
  return newProposal(game, player, card, { action: 'spell', index: face, from, ways, granted, manual });
}

export function abilityProposal(
  game: Game,
  player: PlayerId,
  source: ObjectId,
  index: number,
  manual = false,
): Proposal {
  const ability = exists(game, source) ? activatedAbilitiesOf(game, source)[index] : undefined;
  const action = ability?.special ? 'special' : ability && isManaAbility(ability) ? 'manaAbility' : 'ability';
  const from = ability ? objectAt(game, source).zone : 'none';
  return newProposal(game, player, source, { action, index, from, ways: MANA_COST, granted: null, manual });
}

/** Only what no later choice could make legal (601.3). */
export function announceRefusal(game: Game, proposal: Proposal): Refusal | null {
  const { action, player, source, index, ways } = proposal;
  if (action !== 'spell') return activationRefusal(game, player, source, index);
  if (!exists(game, source)) return refusal('noSuchObject', '');
  if (!castableFaces(game, source).includes(index)) return refusal('noSuchFace', '601.3', source);
  const { types, manaCost, abilities } = faceOf(game, source, index);
  const spellWays = types.includes('land') ? ways.filter((way) => way?.faceDown) : ways;
  if (types.includes('land') && spellWays.length === 0) return refusal('landIsNoSpell', '305.9', source);
  if (ways.length === 0)
    return refusal(objectAt(game, source).owner === player ? 'wrongZone' : 'notYours', '601.3', source);
  const hasOwnRules = abilities.some(({ kind }) => kind === 'castOnly' || kind === 'flashIf');
  if (ways === MANA_COST && !hasOwnRules && boardOf(game).rules.length === 0)
    return legalityRefusal(withFaceUp(game, source, index), proposal);

  const values = manaCost?.includes('X') ? VALUES_OF_X : [0];
  const extras = hasOwnRules ? [[], ['additional'], ['offering']] : [[]];
  let first: Refusal | undefined;
  for (const way of spellWays) {
    for (const choices of values.flatMap((x) => extras.map((additional) => ({ x, additional })))) {
      const reason = legalityRefusal(...asProposed(game, proposal, way, choices));
      if (!reason) return null;
      first ??= reason;
    }
  }
  return first ? { ...first, objects: first.objects.with(0, source) } : null;
}

/** Prohibitions go by small mana values and by parity, so these show whether some X escapes one (601.3a). */
const VALUES_OF_X = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export interface Choices {
  readonly x: number;
  readonly additional: readonly string[];
}

/** A trial game in which it is announced, and its cost chosen. */
export function asProposed(game: Game, proposal: Proposal, way: Way, choices?: Choices): [Game, Proposal] {
  const trial = fork(game);
  const announced = copyProposal(proposal);
  announced.object = putOnStack(trial, proposal);
  announced.alternative = commitToWay(trial, announced.object, way);
  if (choices) {
    announced.additional = choices.additional;
    commitToAdditional(trial, announced.object, choices.additional);
    if (choices.x > 0) setX(trial, announced.object, choices.x);
  }
  return [trial, announced];
}

export const abilityScope = (game: Game, player: PlayerId, source: ObjectId): Scope => ({
  ...scopeOfObject(game, source),
  you: player,
  x: 0,
});

function putOnStack(game: Game, { action, player, source, index, from }: Proposal): ObjectId {
  if (action !== 'spell') {
    const ability = activatedAbilitiesOf(game, source)[index] ?? null;
    const id = putAbilityOnStack(game, ability, abilityScope(game, player, source));
    if (ability) countActivation(game, source, ability, index);
    // 605.3b, 116.1
    if (action !== 'ability') game.state.stack = without(game.state.stack, id);
    return id;
  }
  if (from !== 'hand') noteDeparture(game, [source]);
  const face = index > 0 || castableFaces(game, source).length > 1 ? { face: index } : undefined;
  // 702.143c
  const wasForetold = from === 'exile' && isMarked(game, source, 'foretold');
  const id = relocate(game, source, 'stack', player, face);
  setObject(game, id, {
    spell: newSpell(null, scopeOf(player, id)),
    memory: { ...objectAt(game, id).memory, castFrom: from },
  });
  if (wasForetold) mark(game, id, 'foretold');
  return id;
}
