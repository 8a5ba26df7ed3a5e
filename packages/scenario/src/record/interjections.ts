import type { CardSetup, Game, Intervention, PlayerId, PlayerSetup } from '@uhrwerk/engine';
import { withCounts } from '../run/counts.ts';
import { plainName } from '../run/names.ts';
import { isZone } from '../run/setup.ts';
import type { ScenarioPlayer, ZoneEntry } from '../scenario.ts';
import type { Interjection, Ruling } from '../script.ts';
import { rulingOf } from './edits.ts';

/** The opposite of `interventionsOf`. */
export function interjectionOf(game: Game, input: Intervention): Interjection {
  const name = (player: PlayerId) => plainName(game, player);
  const credit = (player: PlayerId | null) => (player === null ? {} : { credit: name(player) });
  const judge = (ruling: Ruling) => ({ judge: ruling });
  switch (input.type) {
    case 'concede':
      return { concede: name(input.player) };
    case 'leave':
      return { leave: name(input.player) };
    case 'join':
      return { join: { ...latecomerOf(input.player), after: name(input.after) } };
    case 'clock':
      return { clock: input.time };
    case 'agree':
      return { agree: 'end' };
    case 'eliminate':
      return judge({ eliminate: input.players.map(name), ...credit(input.credit) });
    case 'setCredit':
      return judge({ overrule: input.elimination + 1, ...credit(input.credit) });
    case 'setLife':
      return judge({ life: { [name(input.player)]: input.life } });
    case 'setPoison':
      return judge({ poison: { [name(input.player)]: input.poison } });
    case 'setDirection':
      return judge({ direction: input.direction });
    case 'setClosingTime':
      return judge({ endsAt: input.time });
    case 'reseat':
      return judge({ seat: { player: name(input.player), after: name(input.after) } });
    case 'reportEliminations':
      return judge({
        losses: input.eliminations.map((loss) => ({
          player: name(loss.player),
          reason: loss.reason,
          ...credit(loss.credit),
        })),
      });
    case 'reportRemoval':
      return judge({
        removal: { by: name(input.by), ...(input.controller !== null && { controller: name(input.controller) }) },
      });
    case 'reportExtraTurn':
      return judge({ extraTurn: name(input.player) });
    case 'reportReversal':
      return judge({ reverse: true });
    case 'news':
      throw new Error('Only a match tells one table about the other');
    default:
      return judge(rulingOf(game, input));
  }
}

function latecomerOf({ table: _, ...player }: PlayerSetup): ScenarioPlayer {
  const entries = Object.entries(player).map(([key, value]) => [
    key,
    isZone(key) ? zoneOf(value as CardSetup[]) : value,
  ]);
  return Object.fromEntries(entries);
}

/** A latecomer brings cards, and none of them has a status yet. */
function zoneOf(cards: readonly CardSetup[]): ZoneEntry[] {
  const entries = cards.map((entry) => {
    const { card, label } = typeof entry === 'string' ? { card: entry, label: undefined } : entry;
    const name = typeof card === 'string' ? card : card.name;
    return label === undefined ? name : { card: name, id: label };
  });
  return entries.every((entry) => typeof entry === 'string') ? withCounts(entries) : entries;
}
