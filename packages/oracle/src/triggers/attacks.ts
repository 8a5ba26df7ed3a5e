import { all, attacking, type EventPattern, numberOf, type Ref } from '@uhrwerk/engine/cards';
import { optional, type Phrase, phrase, rule } from '../language/index.ts';
import { comparison, fitting, noun } from '../nouns/index.ts';
import type { TriggerCondition } from './occurrence.ts';
import { anyParty, mentionAs, objectParty, playerParty } from './parties.ts';
import type { PlayerVerb } from './player-verbs.ts';

const attack = (by: Ref, parts?: Omit<EventPattern, 'type'>): TriggerCondition => ({
  on: [{ type: 'attack', by, ...parts }],
  batched: true,
});

/** 508.3. */
export const attackVerb: Phrase<PlayerVerb> = rule<PlayerVerb>(() => [
  phrase`is attacked`.as((source: Ref) => attack('players', { source })),
  phrase`attack[s]`.as((player: Ref) => attack(player)),
  phrase`attack[s] ${anyParty}`.to(
    (target): PlayerVerb =>
      (player, context) => {
        if (target.sort === 'player') mentionAs(context, 'eventPlayer', target);
        return { ...attack(player, { source: target.ref }), batched: target.plural || 'source' };
      },
  ),
  phrase`attack[s] ${optional(playerParty)} with ${objectParty}`.to(
    (target, attackers): PlayerVerb =>
      (player, context) => {
        if (!attackers.plural && !target) context.refuse('attacks with what');
        if (target) mentionAs(context, 'eventPlayer', target);
        mentionAs(context, 'eventSubject', attackers);
        context.thatMuch = 'eventAmount';
        const trigger = attack(player, { subject: attackers.ref, source: target?.ref });
        return { ...trigger, batched: target && !target.plural ? 'player' : true };
      },
  ),
  phrase`attack[s] with ${noun} with total power ${comparison}`.to(
    ({ filter }, wanted): PlayerVerb =>
      (player) =>
        attack(player, { if: { kind: 'compare', amount: { kind: 'power', of: all(filter, attacking) }, ...wanted } }),
  ),
  phrase`attack[s] you with ${comparison} ${noun}`.to(
    (wanted, each): PlayerVerb =>
      (player) => ({
        ...attack(player, { subject: fitting(each), source: 'you' }),
        condition: { kind: 'compare', amount: 'eventAmount', ...wanted },
      }),
  ),
  phrase`attack[s] with ${comparison} ${noun}`.to(
    (wanted, each): PlayerVerb =>
      (player, context) => {
        mentionAs(context, 'eventSubject', { ref: fitting(each), nouns: each.nouns, plural: true });
        context.thatMuch = 'eventAmount';
        const amount = numberOf(all(each.filter, attacking));
        return attack(player, { subject: fitting(each), if: { kind: 'compare', amount, ...wanted } });
      },
  ),
]);
