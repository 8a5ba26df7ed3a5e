import { bound, controllerOf, designation, MONARCH, numberOf, type Ref } from '@uhrwerk/engine/cards';
import { type Context, map, oneOf, type Phrase, phrase, rule } from '../language/index.ts';
import { compared } from './logic.ts';
import { singleObjects, whoseObject } from './objects.ts';
import { mentionMember, thatOpponent, thatPlayer } from './pronouns.ts';
import { playersWho } from './tallies.ts';
import { targetPlayers } from './targets.ts';

const named = (ref: Ref, context: Context): Ref => context.mention(ref, { sort: 'player' });

const everybody: Phrase<Ref> = rule<Ref>(() => [
  oneOf({ '(each opponent|each of your opponents)': 'opponents', 'each player': 'players' }),
  phrase`each other player`.to((context) => {
    const but = context.recall(({ sort, memberOf }) => sort === 'player' && !memberOf)?.ref;
    return but ? context.refuse('other than whom') : 'opponents';
  }),
  phrase`each other opponent`.to((context) => ({ kind: 'except', of: 'opponents', but: thatPlayer(context) })),
  phrase`each ${playersWho}`,
  phrase`each ${oneOf({ player: 'players', opponent: 'opponents' })} other than ${players}`.to((of, but) => ({
    kind: 'except',
    of,
    but,
  })),
]);

/** Certain players: "you", "target opponent", "each player", "its controller". */
export const players: Phrase<Ref> = rule<Ref>(() => [
  // No format of the engine has teams.
  phrase`(you|your team)`.as('you'),
  targetPlayers,
  phrase`(that player|they|them|the player|those players)`.to(thatPlayer),
  phrase`that opponent`.to(thatOpponent),
  map(everybody, (group, context) => {
    mentionMember(context, group, { sort: 'player' });
    return group;
  }),
  oneOf({ '(your opponents|opponents)': 'opponents', '(all players|players)': 'players' }),
  phrase`the chosen (player|opponent)`.to((context) =>
    named(context.recall(({ sort, done }) => sort === 'player' && done === 'chosen')?.ref ?? 'chosenPlayer', context),
  ),
  phrase`the monarch`.to((context) => named({ kind: 'owner', of: designation(MONARCH) }, context)),
  map(
    oneOf({
      '[the] defending player': 'defendingPlayer',
      '(the active|[the] attacking) player': 'activePlayer',
      'enchanted (player|opponent)': 'host',
    }),
    named,
  ),
  phrase`${whoseObject} controller[s]`.to((of, context) => named(controllerOf(of), context)),
  phrase`${whoseObject} owner[s]`.to((of, context) => named({ kind: 'owner', of }, context)),
  phrase`the ${oneOf({ owner: 'owner', controller: 'controller' })} of ${singleObjects}`.to((kind, of, context) =>
    named({ kind, of }, context),
  ),
  phrase`(that player or [by] that (planeswalker|permanent)'s controller|that (creature|permanent)'s controller or that player)`.to(
    (context) =>
      named(
        controllerOf(context.recall(({ sort }) => sort === 'either')?.ref ?? context.refuse('no such target')),
        context,
      ),
  ),
  phrase`the player with the ${oneOf({ '(most life|highest life total)': 'greatest', '(least life|lowest life total)': 'least' })}`.to(
    (kind, context) => {
      const life = { kind: 'life', of: bound('it') } as const;
      const leaders: Ref = {
        kind: 'those',
        of: 'players',
        if: compared(life, { equals: { kind, amount: life, of: 'players' } }),
      };
      // In a tie nobody is the one.
      return named({ kind: 'those', of: leaders, if: compared(numberOf(leaders), { equals: 1 }) }, context);
    },
  ),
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
