import { type Game, type Match, type Refusal, refusal } from '@uhrwerk/engine';
import { CASTING_STEPS, foldName, nearest } from '@uhrwerk/engine/cards';
import type { Name, Path } from '../scenario.ts';
import { type Attempt, tablesOf } from './attempt.ts';
import type { Chronicle } from './chronicle.ts';
import { counted } from './counts.ts';
import { didYouMean, Failed } from './failure.ts';
import { fitting, objectName } from './names.ts';

/** Naming what is at the other table, or has ceased to exist, is an illegal action and no slip of the pen. */
export function outOfReach({ match, game }: Attempt, chronicle: Chronicle, name: Name): Refusal | null {
  const isElsewhere = tablesOf(match).some((table) => fitting(table, name).length > 0);
  if (!isElsewhere && !chronicle.hasSeen(game, name) && !isSpellOfACard(game, name)) return null;
  const step = CASTING_STEPS.find((candidate) => game.position === `casting.${candidate}`) ?? null;
  return { ...refusal('noSuchObject', isElsewhere ? 'E7' : ''), step };
}

/** A prepare spell may bear the name of another card, and is there only while its permanent is prepared (722.3c). */
const isSpellOfACard = ({ state, cards }: Game, name: Name): boolean =>
  state.objects.some(({ card }) => cards.get(card ?? '')?.faces.some((face) => foldName(face.name) === foldName(name)));

export function unknownName(match: Match<Game>, name: Name): Failed {
  const known = tablesOf(match).flatMap(({ state, cards }) => [
    ...state.seats.map((seat) => seat.name),
    ...state.objects.flatMap((object) => [
      objectName(object),
      object.label ?? '',
      ...(cards.get(object.card ?? '')?.german ?? []),
    ]),
  ]);
  const hint = didYouMean(nearest(name, new Set(known)));
  return new Failed('unknownName', `Nothing in this game is named "${name}".${hint}`, { actual: name });
}

/** Where a name stands in an entry, as a value or as a key. */
export function pathTo(value: unknown, name: unknown): Path | null {
  if (typeof value === 'string') return value === name || counted(value).name === name ? [] : null;
  if (typeof value !== 'object' || value === null) return null;
  for (const [key, inner] of Object.entries(value)) {
    const rest = key === name ? [] : pathTo(inner, name);
    if (rest) return [Array.isArray(value) ? Number(key) : key, ...rest];
  }
  return null;
}
