import {
  activatedAbilitiesOf,
  castableFaces,
  type EntityId,
  type Game,
  isObject,
  type ObjectId,
  objectAt,
  type PriorityAction,
  type Question,
} from '@uhrwerk/engine';
import { isOffered } from '@uhrwerk/engine/explain';
import { whyNotIn } from '../../why/why-not.ts';
import { answering, marksOf, NOTHING, type Picker, type PickerContext, type Reaction } from './picker.ts';

export type CardAction = Exclude<PriorityAction, { type: 'pass' }>;

/** All that one might try with an object where it is, legal or not: the engine says why not. */
export function actionsOf(game: Game, card: EntityId): CardAction[] {
  if (!isObject(card)) return [];
  const { zone, card: key } = objectAt(game, card);
  const activations = activatedAbilitiesOf(game, card).flatMap((each, ability): CardAction[] =>
    (each.zone ?? 'battlefield') === zone ? [{ type: 'activate', card, ability }] : [],
  );
  const printed = zone === 'battlefield' || zone === 'stack' || key === null ? undefined : game.cards.get(key);
  const uses = (printed ? castableFaces(game, card) : []).map(
    (face, _, all): CardAction => ({
      type: printed?.faces[face]?.types.includes('land') ? 'play' : 'cast',
      card,
      ...((face > 0 || all.length > 1) && { face }),
    }),
  );
  return [...uses, ...activations];
}

/** An action that is bound to be refused says why, before it asks anything. */
export function attempting(
  action: CardAction,
  { game, rehearse }: Pick<PickerContext, 'game' | 'rehearse'>,
): NonNullable<Reaction> {
  const whyNot = !isOffered(game.question, action) && whyNotIn(rehearse(action));
  return whyNot ? { whyNot: { ...whyNot, attempt: action } } : { send: action };
}

/** With priority a click casts, plays or activates. Where a card offers several of these, it asks which. */
export function priorityPicker(question: Question<'priority'>, context: PickerContext): Picker {
  const playable = question.options.filter(({ manaAbility }) => !manaAbility).map(({ action }) => action.card);
  return {
    marks: ({ focus }) => (focus === null ? marksOf(playable) : marksOf([], [focus])),
    click({ focus }, id) {
      const [only, another] = actionsOf(context.game, id);
      if (!only) return null;
      if (another) return { select: id === focus ? NOTHING : { ...NOTHING, focus: id } };
      return attempting(only, context);
    },
  };
}

export const manaAbilitiesAt = ({ abilities }: Question<'mana'>, id: ObjectId) =>
  abilities.filter(({ source }) => source === id);

/** In step 7 a click activates a mana ability. */
export function manaPicker(question: Question<'mana'>, { tryOut }: PickerContext): Picker {
  return {
    marks: ({ focus }) =>
      marksOf(
        question.abilities.map(({ source }) => source),
        focus === null ? [] : [focus],
      ),
    click(_, id) {
      const [only, another] = manaAbilitiesAt(question, id);
      if (another) return { select: { ...NOTHING, focus: id } };
      const attempt = answering({ do: 'activate', source: id, ability: only?.ability ?? 0 });
      const refusal = !only && isObject(id) && tryOut(attempt);
      if (refusal) return { whyNot: { refusal } };
      return isObject(id) ? { send: attempt } : null;
    },
  };
}
