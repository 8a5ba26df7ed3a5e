import type { CardType, Color, ManaSymbols, Zone } from '../cards/terms.ts';
import type { EntityId, ObjectId, PlayerId } from '../state/ids.ts';

/** The words that a change by hand may use. Scenarios store them, so none may ever change. */
export const JUDGE_WORDS = {
  /** `nextTurn` is that of the affected player, or of the affected object's controller. */
  durations: ['endOfTurn', 'endOfCombat', 'nextTurn', 'forever'],
  costs: ['increase', 'reduce', 'floor'],
  keywords: [
    'deathtouch',
    'defender',
    'double strike',
    'first strike',
    'flying',
    'haste',
    'hexproof',
    'indestructible',
    'infect',
    'lifelink',
    'menace',
    'reach',
    'shroud',
    'trample',
    'vigilance',
    'wither',
  ],
  allow: {
    player: ['castWithFlash', 'playAnotherLand'],
    object: ['play', 'attackAtOnce', 'activateAtOnce', 'attackAsDefender'],
  },
  forbid: {
    player: ['cast', 'activate', 'playLand', 'draw', 'gainLife', 'lose', 'beTargeted'],
    object: ['attack', 'block', 'untap', 'beBlocked', 'beTargeted', 'beCountered'],
  },
} as const;

type Words = typeof JUDGE_WORDS;
export type JudgeDuration = Words['durations'][number];
export type JudgeKeyword = Words['keywords'][number];
export type JudgeAction<Verdict extends 'allow' | 'forbid'> = Words[Verdict]['player' | 'object'][number];
type Size = readonly [power: number, toughness: number];

export interface CreatureToken {
  readonly subtypes: readonly string[];
  readonly size: Size;
  readonly colors?: readonly Color[];
  readonly keywords?: readonly JudgeKeyword[];
}

/** What becomes of an object's characteristics. */
export interface Traits {
  /** Its base power and toughness, and what it gets on top. */
  readonly size?: Size;
  readonly gets?: Size;
  /** In addition to its other types. */
  readonly types?: readonly CardType[];
  readonly subtypes?: readonly string[];
  readonly losesTypes?: readonly CardType[];
  readonly gains?: readonly JudgeKeyword[];
  readonly loses?: readonly JudgeKeyword[] | 'all';
}

/** A judge's changes by hand to what is on the table. They are events like any other, and so replace and trigger. */
export type CardIntervention =
  | { readonly type: 'move'; readonly card: ObjectId; readonly to: Zone }
  | { readonly type: 'tap' | 'untap'; readonly card: ObjectId }
  /** A negative count removes them. */
  | { readonly type: 'addCounters'; readonly subject: EntityId; readonly counter: string; readonly count: number }
  | { readonly type: 'draw'; readonly player: PlayerId; readonly count: number }
  | { readonly type: 'addMana'; readonly player: PlayerId; readonly mana: ManaSymbols }
  /** A predefined token by its name (111.10), a copy of an object, or a creature. */
  | {
      readonly type: 'createTokens';
      readonly player: PlayerId;
      readonly token: string | ObjectId | CreatureToken;
      readonly count: number;
    }
  /** For this turn: of a permanent's abilities, or else of casting the card. */
  | {
      readonly type: 'changeCost';
      readonly card: ObjectId;
      readonly action: Words['costs'][number];
      readonly mana: ManaSymbols;
    }
  | {
      readonly type: 'modify';
      readonly card: ObjectId;
      readonly traits: Traits;
      readonly controller: PlayerId | null;
      readonly until: JudgeDuration;
    }
  /** Its triggered ability, from 0. `null` stands for one that the engine has not read, and does nothing itself. */
  | { readonly type: 'trigger'; readonly card: ObjectId; readonly ability: number | null }
  | Verdict<'allow'>
  | Verdict<'forbid'>
  /** The judge has dealt with all unread text so far. It changes nothing. */
  | { readonly type: 'ruled' };

export interface Verdict<Type extends 'allow' | 'forbid'> {
  readonly type: Type;
  readonly subject: EntityId;
  readonly action: JudgeAction<Type>;
  readonly until: JudgeDuration;
}

export type EditOf<Type> = CardIntervention & { readonly type: Type };
