import { starterCards } from '@uhrwerk/engine/starter';
import type { Scenario } from '@uhrwerk/scenario/run';
import { Session } from '@uhrwerk/ui';
import { momentsOf, type Stop } from './moments.ts';

/** Plays the scenario, and goes to the moment that a story shows. */
export function open(scenario: Scenario, stop: Stop) {
  const session = new Session(scenario, { cards: starterCards });
  // The controls may well lead to a refusal, and that is a result to be shown.
  if (session.failure && !session.failure.refusal) throw new Error(session.failure.message);
  const moments = momentsOf(session);
  const moment = stop(moments, session);
  if (!moment) throw new Error('The scenario never gets to the moment that this story shows');
  session.goTo(moment.cursor);
  return { session, moments };
}
