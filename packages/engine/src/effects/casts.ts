import type { CastEffect } from '../cards/effects.ts';
import type { Zone } from '../cards/terms.ts';
import { spellProposal } from '../casting/announce.ts';
import { castableFaces, faceOf, withFaceUp } from '../casting/faces.ts';
import { lookAhead } from '../casting/look-ahead.ts';
import { propose } from '../casting/proposal.ts';
import { hasType } from '../layers/characteristics.ts';
import { forbiddenBy } from '../layers/rules.ts';
import { refusal } from '../run/refusals.ts';
import { ask } from '../run/run.ts';
import { matches } from '../select/filters.ts';
import { select } from '../select/refs.ts';
import { follow } from '../select/scope.ts';
import type { Instruction, Proposal } from '../state/frames.ts';
import type { Game } from '../state/game.ts';
import type { ObjectId, PlayerId } from '../state/ids.ts';
import { objectAt, setObject } from '../state/objects.ts';
import { createObject, relocate, setZoneList, zoneList } from '../state/zones.ts';
import { hasLandPlayLeft, putLandIntoPlay } from '../turn/lands.ts';
import { chooseAmong } from './choices.ts';
import type { Execution } from './execution.ts';

/** A face of a card that can be cast, or without a proposal played as a land. */
interface Chance {
  readonly player: PlayerId;
  readonly card: ObjectId;
  readonly face: number;
  readonly proposal: Proposal | null;
}

/** 608.2g. */
export function cast(execution: Execution, effect: CastEffect): void {
  const { game } = execution;
  const { as, no = [] } = effect;
  const chance = offer(execution, effect);
  execution.bind(as, []);
  if (!chance) {
    execution.next(no);
    return;
  }
  const { player, card, face, proposal } = chance;
  // A cast that is reversed leaves the card where it was, and then it has not been cast.
  const uncast = { kind: 'among', of: { kind: 'bound', name: 'uncast' }, filter: { status: 'there' } } as const;
  const afterwards: Instruction[] = [
    { kind: 'bind', name: 'uncast', ids: [card] },
    {
      kind: 'if',
      if: { kind: 'exists', of: uncast },
      yes: no,
      no: [
        ...(as ? [{ kind: 'remember', what: uncast.of, as } as const] : []),
        ...(effect.yes ?? []),
        ...(effect.repeatedly ? [{ ...effect, as: undefined, no: undefined }] : []),
      ],
    },
  ];
  execution.next(afterwards);
  if (proposal) propose(game, proposal);
  else putLandIntoPlay(game, player, card, face);
}

function offer(execution: Execution, effect: CastEffect): Chance | null {
  const { game, scope } = execution;
  const [player] = execution.players(effect.player);
  const cards = execution.objects(effect.among);
  if (player === undefined || cards.length === 0) return null;
  const chances = cards.flatMap((card) => chancesOf(execution, effect, player, card));
  const can = chances.length > 0;
  const about = { player, source: scope.self, need: can ? 'choice' : 'forced', suggested: can } as const;
  const offered = can ? [...new Set(chances.map(({ card }) => card))] : cards;
  const wants = ask(game, { kind: 'may', ...about, purpose: 'cast', cost: [], offered }, (yes) =>
    yes && !can ? refusal('notOffered', '601.2', scope.self) : null,
  );
  return wants ? chooseChance(game, player, scope.self, chances, offered) : null;
}

function chancesOf(execution: Execution, effect: CastEffect, player: PlayerId, card: ObjectId): Chance[] {
  const { game, scope } = execution;
  const { free, alternative, way, spell, orLand } = effect;
  const granted = { free: free === true, alternative: alternative ?? null, ...(way && { way }) };
  return castableFaces(game, card).flatMap((face): Chance[] => {
    const faceUp = withFaceUp(game, card, face);
    if (spell && !matches(faceUp, spell, scope, card)) return [];
    if (hasType(faceUp, card, 'land'))
      return orLand && mayPlayLand(faceUp, player, card) ? [{ player, card, face, proposal: null }] : [];
    const proposal = spellProposal(game, player, card, face, granted);
    return lookAhead(game, proposal) > 0 ? [{ player, card, face, proposal }] : [];
  });
}

/** 305.2b, 305.3. */
const mayPlayLand = (game: Game, player: PlayerId, card: ObjectId): boolean =>
  game.state.turn.player === player && hasLandPlayLeft(game, player) && !forbiddenBy(game, 'playLand', player, card);

function chooseChance(
  game: Game,
  player: PlayerId,
  source: ObjectId,
  chances: readonly Chance[],
  candidates: readonly ObjectId[],
): Chance {
  const [card = source] = chooseAmong(game, { player, source, purpose: 'cast', candidates, min: 1, max: 1 });
  const faces = chances.filter((chance) => chance.card === card);
  if (faces.length === 1) return faces[0] as Chance;
  const options = faces.map(({ face }) => faceOf(game, card, face).name);
  const name = ask(game, { kind: 'name', player, source: card, need: 'choice', suggested: options[0] ?? '', options });
  return faces[options.indexOf(name)] as Chance;
}

/** 707.12. The copies are in the zone of their cards. */
export function copyCards(execution: Execution, { what, as }: { what: CastEffect['among']; as: string }): void {
  const { game, scope } = execution;
  const copies = select(game, what, scope).flatMap((id) => {
    const { card, zone } = objectAt(game, follow(scope, id));
    return card === null
      ? []
      : copyCardInto(game, card, scope.you, zone === 'hand' || zone === 'graveyard' ? zone : 'exile', null);
  });
  execution.bind(as, copies);
  execution.todo = [...execution.todo, { kind: 'dropCopies', what: { kind: 'bound', name: as } }];
}

/** 704.5e. */
export function dropCopies(execution: Execution, { what }: { what: CastEffect['among'] }): void {
  const { game } = execution;
  for (const id of execution.objects(what)) if (objectAt(game, id).zone !== 'stack') relocate(game, id, 'none');
}

export function copyCardInto(game: Game, card: string, owner: PlayerId, zone: Zone, face: number | null): ObjectId {
  const copy = createObject(game, { kind: 'copy', owner, is: card });
  setObject(game, copy, { zone, face });
  setZoneList(game, zone, owner, [...zoneList(game, zone, owner), copy]);
  return copy;
}
