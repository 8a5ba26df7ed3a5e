import {
  type CardSource,
  type EntityId,
  type GameObject,
  type GameState,
  isPlayer,
  slotOf,
  type TableState,
} from '@uhrwerk/engine';
import { type Locale, listOf, msg, type Translate, translate } from './message.ts';

/** A language, and the names of one moment's players and objects. Every sentence is made with one. */
export interface Voice {
  readonly locale: Locale;
  readonly t: Translate;
  readonly name: (id: EntityId) => string;
  /** From its English name. */
  readonly cardName: (english: string) => string;
  /** The English name of the card that an object is, or is a copy or an ability of. */
  readonly cardOf: (id: EntityId) => string | undefined;
  readonly names: (ids: readonly EntityId[]) => string;
}

/** A table with cards, or one played on paper. */
export type Scene = { readonly state: GameState; readonly cards: CardSource } | { readonly state: TableState };

const NAMES = {
  unknown: msg('an object', 'ein Objekt'),
  faceDown: msg('a face-down card', 'eine verdeckte Karte'),
  copy: msg('copy of {name}', 'Kopie von {name}'),
  ability: msg('ability of {name}', 'Fähigkeit von {name}'),
};

export function voiceOf(locale: Locale, scene: Scene): Voice {
  const t: Translate = (message, values) => translate(locale, message, values);
  const objectName = (id: EntityId): string => {
    const object = 'cards' in scene ? lastSeen(scene.state, id) : undefined;
    if (!object || !('cards' in scene)) return t(NAMES.unknown);
    if (object.faceDown) return t(NAMES.faceDown);
    const name = cardName(locale, scene.cards, printedName(scene.cards, object));
    return object.kind === 'copy' || object.kind === 'ability' ? t(NAMES[object.kind], { name }) : name;
  };
  const name = (id: EntityId) => (isPlayer(id) ? (scene.state.seats[id]?.name ?? '?') : objectName(id));
  const translated = (english: string) => ('cards' in scene ? cardName(locale, scene.cards, english) : english);
  const cardOf = (id: EntityId) => {
    const object = 'cards' in scene ? lastSeen(scene.state, id) : undefined;
    return object?.card ?? object?.copied?.name;
  };
  return { locale, t, name, cardOf, cardName: translated, names: (ids) => listOf(locale, ids.map(name)) };
}

/** The name of a card, or of one of its faces, in a language. What is no card's name stays as it is. */
export function cardName(locale: Locale, cards: CardSource, english: string): string {
  if (locale === 'en') return english;
  const known = cards.get(english);
  if (known) return known.german.join(' // ') || english;
  const match = cards.find(english);
  return (match.kind === 'found' && match.card.german[match.face ?? 0]) || english;
}

/** A card keeps its slot from zone to zone, so an old id still finds its name. */
function lastSeen(state: GameState, id: EntityId): GameObject | undefined {
  const now = state.objects[slotOf(id)];
  return now?.id === id ? now : (state.departed.find(({ object }) => object.id === id)?.object ?? now);
}

function printedName(cards: CardSource, { card, copied, face }: GameObject): string {
  if (card === null) return copied?.name ?? '';
  return face === null ? card : (cards.get(card)?.faces[face]?.name ?? card);
}
