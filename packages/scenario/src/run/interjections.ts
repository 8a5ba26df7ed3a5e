import type { Game, Intervention, PlayerId } from '@uhrwerk/engine';
import type { Name } from '../scenario.ts';
import { type Interjection, listOf, type Ruling } from '../script.ts';
import { editsOf, playerOf } from './edits.ts';
import { UnknownName, within } from './failure.ts';
import { fitting } from './names.ts';
import { requirePlayer } from './placements.ts';
import { latecomerOf } from './setup.ts';

const INTERJECTIONS = ['concede', 'leave', 'join', 'clock', 'agree', 'judge'] as const;

export const isInterjection = (entry: object): entry is Interjection => INTERJECTIONS.some((key) => key in entry);

/** An input, and the player at whose table it happens. */
interface Addressed {
  readonly input: Intervention;
  readonly player?: PlayerId | undefined;
}

export function interventionsOf(game: Game, entry: Interjection): Addressed[] {
  const named = (name: Name) => requirePlayer(game.state.seats, name);
  if ('judge' in entry) return rulingsOf(game, entry.judge);
  if ('clock' in entry) return [{ input: { type: 'clock', time: entry.clock } }];
  if ('agree' in entry) return [{ input: { type: 'agree' } }];
  if ('join' in entry) {
    const { after: neighbour, ...latecomer } = entry.join;
    const player = within(['join'], () => latecomerOf(latecomer, game.cards));
    return [{ input: { type: 'join', player, after: named(neighbour) }, player: named(neighbour) }];
  }
  const player = named('concede' in entry ? entry.concede : entry.leave);
  return [{ input: { type: 'concede' in entry ? 'concede' : 'leave', player }, player }];
}

function rulingsOf(game: Game, ruling: Ruling): Addressed[] {
  const named = (name: Name) => requirePlayer(game.state.seats, name);
  const credited = (name: Name | undefined) => (name === undefined ? null : named(name));
  const { move, to, eliminate, overrule, direction, endsAt, seat, losses, removal, extraTurn } = ruling;
  const credit = credited(ruling.credit);
  const all: Addressed[] = [];
  const add = (input: Intervention, player?: Name) => all.push({ input, player: credited(player) ?? undefined });

  for (const [name, life] of Object.entries(ruling.life ?? {}))
    add({ type: 'setLife', player: named(name), life }, name);
  for (const [name, poison] of Object.entries(ruling.poison ?? {})) {
    add({ type: 'setPoison', player: named(name), poison }, name);
  }
  if (move !== undefined && to !== undefined) {
    const fits = fitting(game, move);
    const card = fits.find(({ zone }) => zone !== to && zone !== 'none') ?? fits[0];
    if (!card) throw new UnknownName(move);
    add({ type: 'move', card: card.id, to });
  }
  for (const input of editsOf(game, ruling)) all.push({ input, player: playerOf(input) });
  if (eliminate) add({ type: 'eliminate', players: listOf(eliminate).map(named), credit }, listOf(eliminate)[0]);
  if (overrule) add({ type: 'setCredit', elimination: overrule - 1, credit }, ruling.credit);
  if (direction) add({ type: 'setDirection', direction });
  if (endsAt !== undefined) add({ type: 'setClosingTime', time: endsAt });
  if (seat) add({ type: 'reseat', player: named(seat.player), after: named(seat.after) }, seat.player);
  if (losses) {
    const eliminations = losses.map((loss) => ({ ...loss, player: named(loss.player), credit: credited(loss.credit) }));
    add({ type: 'reportEliminations', eliminations }, losses[0]?.player);
  }
  if (removal)
    add({ type: 'reportRemoval', by: named(removal.by), controller: credited(removal.controller) }, removal.by);
  if (extraTurn) add({ type: 'reportExtraTurn', player: named(extraTurn) }, extraTurn);
  if (ruling.reverse) add({ type: 'reportReversal' });
  return all;
}
