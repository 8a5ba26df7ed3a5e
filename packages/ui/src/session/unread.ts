import { type CardSource, type GameEvent, type GameState, type ObjectId, type Step, slotOf } from '@uhrwerk/engine';
import type { Move } from './timeline.ts';

/** A moment at which the unread text of a card may have mattered. */
export interface Doubt {
  readonly card: string;
  readonly text: readonly string[];
  readonly moment: 'cast' | 'resolved' | 'entered' | 'left' | 'present';
}

interface Change {
  readonly before: GameState;
  readonly after: GameState;
  readonly events: readonly GameEvent[];
}
type Cue = (change: Change) => boolean;

const reaches =
  (step: Step): Cue =>
  ({ before, after }) =>
    after.step === step && before.step !== step;
const happens =
  (...types: GameEvent['type'][]): Cue =>
  ({ events }) =>
    events.some(({ type }) => types.includes(type));
const enters: Cue = ({ events }) => events.some(({ to }) => to === 'battlefield');
const leaves: Cue = ({ events }) => events.some(({ from }) => from === 'battlefield');
const isAnnounced: Cue = ({ before, after }) => after.stack.some((id) => !before.stack.includes(id));
const isDeclared: Cue = ({ before, after }) =>
  (after.combat?.attackers.length ?? 0) > (before.combat?.attackers.length ?? 0) ||
  (after.combat?.blocks.length ?? 0) > (before.combat?.blocks.length ?? 0);

/** The words of a permanent's text tell when to stop for it. */
const CUES: readonly (readonly [RegExp, Cue])[] = [
  [/upkeep|untap step|each turn/i, reaches('upkeep')],
  [/draw step/i, reaches('draw')],
  [/main phase/i, (change) => reaches('main1')(change) || reaches('main2')(change)],
  [/beginning of (each )?combat/i, reaches('beginCombat')],
  [/end step/i, reaches('end')],
  [/attack|block/i, isDeclared],
  [/cast|spell|activate|target/i, isAnnounced],
  [/enter/i, enters],
  [/\bdies?\b|leave|graveyard|sacrifice|destroy/i, leaves],
  [/damage/i, happens('damage')],
  [/\blife\b/i, happens('gainLife', 'loseLife')],
  [/\bdraws?\b/i, happens('draw')],
  [
    /discard/i,
    ({ events }) => events.some(({ from, to }) => from === 'hand' && to !== 'stack' && to !== 'battlefield'),
  ],
  [/counters?\b/i, happens('addCounters', 'removeCounters')],
  [/\b(un)?tap(s|ped)?\b/i, happens('tap', 'untap')],
  [/\bmana\b(?! value| cost)/i, happens('mana')],
  [/search|shuffle|scry|surveil/i, happens('shuffle', 'scry', 'surveil')],
  [/\b(flips?|rolls?)\b/i, happens('flip', 'roll')],
];

/** The words of text that works from another zone than the battlefield. */
const WORKS_IN = {
  graveyard: /this card (is [^,]*in|from) your graveyard/i,
  hand: /this card (is in|from) your hand|opening hand/i,
  exile: /this card (is (exiled|suspended)|from exile)/i,
  command: /is in the command zone/i,
} as const;
const WORKS_ON_MOVING = /(cycle|discard|draw|mill) this card|from anywhere|is put into [^,]*from your (hand|library)/i;
const CHANGES_CREATURES = /\b(gets?|has|have|power|toughness)\b/;

/** Of a triggered ability only the trigger counts: without a cue it may be anything. An activated one waits for its player. */
function mayApply(line: string, change: Change): boolean {
  if (/^[^."]*:/.test(line)) return false;
  if (/^When (?!an? |another )[^,]* enters,/.test(line)) return false;
  const [words = line] = /^(When|At)[^,]*/.exec(line) ?? [];
  const cues = CUES.filter(([pattern]) => pattern.test(words));
  if (cues.some(([, cue]) => cue(change))) return true;
  if (line.startsWith('When')) return cues.length === 0 && change.events.some(({ type }) => type !== 'step');
  return (cues.length === 0 || CHANGES_CREATURES.test(words)) && (enters(change) || isDeclared(change));
}

const says =
  (test: (line: string) => boolean) =>
  ({ text }: Doubt): boolean =>
    text.flatMap((part) => part.split('\n')).some(test);

/** The card behind an object, a copy or an ability, if it has unread text. */
export function unreadCard({ objects }: GameState, cards: CardSource, id: ObjectId) {
  const { card, copied, faceDown } = objects[slotOf(id)] ?? {};
  const found = faceDown ? undefined : cards.get(card ?? copied?.name ?? '');
  return found?.unread.length ? found : undefined;
}

export const hasUnreadText = (state: GameState, cards: CardSource): boolean =>
  state.objects.some(({ card }) => card !== null && cards.get(card)?.unread.length);

/** What this move gives the judge to look at. */
export function doubtsIn(move: Move, cards: CardSource): Doubt[] {
  const [before, after] = [move.before[move.table]?.state, move.after[move.table]?.state];
  const among = (state: GameState, ids: readonly ObjectId[], moment: Doubt['moment']) =>
    ids.flatMap((object) => {
      const card = unreadCard(state, cards, object);
      return card ? { card: card.name, text: card.unread, moment } : [];
    });
  const elsewhere = (state: GameState, applies: (line: string) => boolean) =>
    Object.entries(WORKS_IN).flatMap(([zone, words]) => {
      const ids = state.players.flatMap((player) => player[zone as keyof typeof WORKS_IN]);
      return among(state, ids, 'present').filter(says((line) => words.test(line) && applies(line)));
    });
  if (move.depth === 0)
    return move.after.flatMap(({ state }) => [
      ...among(state, state.battlefield, 'present'),
      ...elsewhere(state, () => true),
    ]);
  if (!before || !after) return [];

  const isSameTurn = before.turn.number === after.turn.number;
  const change = { before, after, events: after.history.slice(isSameTurn ? before.history.length : 0) };
  const only = (ids: readonly ObjectId[], others: readonly ObjectId[]) => [...new Set(ids).difference(new Set(others))];
  const entered = among(after, only(after.battlefield, before.battlefield), 'entered');
  const hasResolved = move.trace.some(({ position }) => position.startsWith('resolution.'));
  const resolved = hasResolved ? among(before, only(before.stack, after.stack), 'resolved') : [];
  const spells = only(after.stack, before.stack).filter((id) => after.objects[slotOf(id)]?.kind === 'card');
  const applies = (line: string) => mayApply(line, change);
  const moved = change.events.flatMap(({ result, to }) => (result === null || to === 'stack' ? [] : [result]));
  return [
    ...among(after, after.battlefield, 'present').filter(says(applies)),
    ...elsewhere(after, applies),
    ...among(after, moved, 'present').filter(says((line) => WORKS_ON_MOVING.test(line))),
    ...among(before, only(before.battlefield, after.battlefield), 'left'),
    ...among(after, spells, 'cast'),
    ...resolved,
    ...entered,
  ];
}

const open = new WeakMap<Move, readonly Doubt[]>();

/** The latest for each card, since the judge last answered. While there are any, the game is provisional. */
export function openDoubts(line: readonly Move[], move: Move, cards: CardSource): readonly Doubt[] {
  if (!move.after.some(({ state }) => hasUnreadText(state, cards))) return [];
  let known = move.depth;
  while (known >= 0 && !open.has(line[known] as Move)) known--;
  let doubts = open.get(line[known] as Move) ?? [];
  for (const next of line.slice(known + 1, move.depth + 1)) {
    const all = [...(next.input?.type === 'ruled' ? [] : doubts), ...doubtsIn(next, cards)];
    doubts = [...new Map(all.map((doubt) => [doubt.card, doubt])).values()];
    open.set(next, doubts);
  }
  return doubts;
}
