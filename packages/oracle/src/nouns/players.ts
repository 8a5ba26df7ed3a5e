import { controllerOf, type Ref } from '@uhrwerk/engine/cards';
import { type Context, map, oneOf, type Phrase, phrase, rule } from '../language/index.ts';
import { whoseObject } from './objects.ts';
import { thatPlayer } from './pronouns.ts';
import { targetPlayers } from './targets.ts';

const named = (ref: Ref, context: Context): Ref => context.mention(ref, { sort: 'player' });

/** Certain players: "you", "target opponent", "each player", "its controller". */
export const players: Phrase<Ref> = rule<Ref>(() => [
  phrase`you`.as('you'),
  targetPlayers,
  phrase`(that player|that opponent|they|them|the player|those players)`.to(thatPlayer),
  oneOf({
    '(each opponent|your opponents|each of your opponents|each other player|opponents)': 'opponents',
    '(each player|all players|players)': 'players',
  }),
  map(
    oneOf({
      '[the] defending player': 'defendingPlayer',
      'the active player': 'activePlayer',
      'enchanted (player|opponent)': 'host',
    }),
    named,
  ),
  phrase`${whoseObject} controller[s]`.to((of, context) => named(controllerOf(of), context)),
  phrase`${whoseObject} owner[s]`.to((of, context) => named({ kind: 'owner', of }, context)),
]);

/** Also whichever fits, as in a trigger or a description: "an opponent", "a player". */
export const anyPlayer: Phrase<Ref> = rule<Ref>(() => [
  players,
  oneOf({ '(an opponent|another player|one of your opponents)': 'opponents', '(a player|any player)': 'players' }),
]);

/** The players of a possessive: "your", "their", "target player's", "an opponent's". */
export const whose: Phrase<Ref> = rule<Ref>(() => [
  phrase`your`.as('you'),
  phrase`their`.to(thatPlayer),
  phrase`${anyPlayer} 's`,
]);
