import { bound, controllerOf, type Effect, type Ref } from '@uhrwerk/engine/cards';
import { payment } from '../costs/parts.ts';
import { type Context, contains, oneOf, type Phrase, phrase, rule } from '../language/index.ts';
import { ifDone } from './sequels.ts';
/** Instructions that players may decline, and who has. */
export type Offer = Effect & { readonly kind: 'pay' };

/** "May pay {2}". */
export const offer: Phrase<Offer> = rule<Offer>(() => [
  phrase`may ${payment}`.to((costs, { actor }) => ({ kind: 'pay', player: actor, costs, yes: [] })),
]);

/** Those players of the sentence before who did what it said, or did not. */
export function doers(happened: boolean, context: Context): Ref {
  const member =
    context.recall(({ memberOf, sort }) => memberOf !== undefined && sort === 'player') ??
    context.refuse('which of whom');
  if (!contains(context.said?.at(-1), member.ref)) context.refuse('who did what');
  const last = context.said?.at(-1)?.at(-1);
  // These stay one event for all players.
  if ((last?.kind === 'edict' || last?.kind === 'discard') && last.count === 1 && last.as && member.memberOf) {
    const those = controllerOf(bound(last.as));
    return happened ? those : { kind: 'except', of: member.memberOf, but: those };
  }
  const as = context.bind();
  context.said = ifDone(context.said ?? [], happened, [{ kind: 'remember', what: member.ref, as }], context);
  return bound(as);
}

const deed = oneOf({
  '(does|did|do)': true,
  "(doesn't|didn't|can't|don't)": false,
  '(searched their library|discarded a card|drew a card|sacrificed a creature|sacrificed a permanent) this way': true,
});

/** "Opponent who doesn't". */
export const thoseWho: Phrase<Ref> = rule<Ref>(() => [
  phrase`${oneOf({ player: undefined, opponent: 'you' })} who ${deed}`.to((but, happened, context) => {
    const of = doers(happened, context);
    return but ? { kind: 'except', of, but } : of;
  }),
]);
