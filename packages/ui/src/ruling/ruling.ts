import {
  CASTING_STEPS,
  type CardSource,
  controllerOf,
  type Game,
  gameAt,
  type Ledger,
  type ObjectId,
  playerAt,
} from '@uhrwerk/engine';
import { conditionOf } from '../card/status.ts';
import { SIGNS } from '../casting/Ledger.tsx';
import { ruleOfState, rulesOf } from '../session/breakpoints.ts';
import { isStop, type Stretch, stretchTo } from '../session/stops.ts';
import type { Microstep, Move, Timeline } from '../session/timeline.ts';
import { openDoubts } from '../session/unread.ts';
import {
  describeCosts,
  describeRefusal,
  describeTurn,
  keywordName,
  LEDGER_LINES,
  type Locale,
  msg,
  stateName,
  TURN_STEPS,
  translate,
  type Voice,
  voiceOf,
  ZONES,
} from '../text/index.ts';
import { counted } from '../text/payment.ts';
import { actionLabel } from '../timeline/labels.ts';
import { narrate } from '../timeline/narrate.ts';

const TEXT = {
  player: msg('{name}, {life} life', '{name}, {life} Lebenspunkte'),
  phasedOut: msg('Phased out', 'Destabilisiert'),
  reversed: msg('Everything is undone.', 'Alles wird zurückgenommen.'),
  provisional: msg(
    'Provisional: no judge has dealt with the unread text of {cards}.',
    'Vorläufig: Über den ungelesenen Text von {cards} hat kein Judge entschieden.',
  ),
  edition: msg(
    'Comprehensive Rules of 17 April 2026, with 605.1a as changed on 7 August 2026.',
    'Comprehensive Rules vom 17. April 2026, mit 605.1a in der Fassung vom 7. August 2026.',
  ),
  clockwise: msg('Rules U, E and V are those of Clockwise Magic.', 'Die Regeln U, E und V gehören zu Uhrzeiger-Magic.'),
};

interface Source {
  readonly timeline: Timeline;
  /** Any table of the match. It lends its cards. */
  readonly game: Game;
  readonly locale: Locale;
}

/** What these moves did, as plain text with its rules. They are whole actions of the current line. */
export function rulingOf(source: Source, moves: readonly Move[], title?: string): string {
  const { timeline, game, locale } = source;
  const [first = timeline.root] = moves;
  const start = gameAt(game, (first.before[first.table] ?? game).state);
  const voice = voiceOf(locale, start);
  const actions = Map.groupBy(
    moves.filter(({ depth }) => depth > 0),
    ({ action }) => action,
  );
  const isClockwise = start.state.format.name !== 'free-for-all';
  const doubts = openDoubts(timeline.line, moves.at(-1) ?? first, game.cards).map(({ card }) => voice.cardName(card));
  const paragraphs = [
    [...(title ? [title] : []), ...positionOf(start, voice)],
    ...actions.values().map((action) => [actionLabel(locale, game.cards, action), ...stepsOf(source, action)]),
    ...(doubts.length > 0 ? [[voice.t(TEXT.provisional, { cards: doubts.join('; ') })]] : []),
    [voice.t(TEXT.edition), ...(isClockwise ? [voice.t(TEXT.clockwise)] : [])],
  ];
  return paragraphs.map((lines) => lines.join('\n')).join('\n\n');
}

/** What lies open on the table. */
export function positionOf(game: Game, voice: Voice): string[] {
  const { turn, step, order, seats, battlefield, phasedOut } = game.state;
  const describePermanent = (id: ObjectId) => {
    const condition = Object.values(conditionOf(game, voice, id))
      .flat()
      .filter(Boolean)
      .join(', ');
    return condition ? `${voice.name(id)} (${condition})` : voice.name(id);
  };
  const players = order.flatMap((player) => {
    const permanents = battlefield.filter((id) => controllerOf(game, id) === player).map(describePermanent);
    const graveyard = playerAt(game, player).graveyard.map(voice.name);
    const away = phasedOut.flatMap((group) => (group.player === player ? group.ids : [])).map(describePermanent);
    const who = voice.t(TEXT.player, { name: voice.name(player), life: seats[player]?.life ?? 0 });
    return [
      permanents.length > 0 ? `${who}: ${counted(permanents).join('; ')}` : who,
      ...(away.length > 0 ? [`   ${voice.t(TEXT.phasedOut)}: ${counted(away).join('; ')}`] : []),
      ...(graveyard.length > 0 ? [`   ${voice.t(ZONES.graveyard)}: ${counted(graveyard).join('; ')}`] : []),
    ];
  });
  return [`${describeTurn(voice, turn)}, ${voice.t(TURN_STEPS[step])}`, ...players];
}

interface Step {
  readonly position: string;
  readonly stretches: Stretch[];
}

function stepsOf({ timeline: { line }, game, locale }: Source, action: readonly Move[]): string[] {
  const stops = action
    .flatMap((move) => move.trace.map((_, index) => ({ move, index })))
    .filter((stop) => isStop(line, stop, 'judge'));
  const steps: Step[] = [];
  for (const stop of stops) {
    const stretch = stretchTo(line, stop, 'judge');
    const { position } = lastOf(stretch);
    if (steps.at(-1)?.position === position) steps.at(-1)?.stretches.push(stretch);
    else steps.push({ position, stretches: [stretch] });
  }
  return steps.flatMap(({ position, stretches }) => {
    const told = stretches.map((stretch) => sentencesOf(locale, game.cards, stretch).join(' ')).filter(Boolean);
    if (position === 'casting.reverse') told.push(translate(locale, TEXT.reversed));
    const number = CASTING_STEPS.findIndex((step) => position === `casting.${step}`) + 1;
    if (told.length === 0 && number === 0) return [];
    return [`${number > 0 ? `${number}.` : '-'} ${headingOf(locale, position)}`, told.join('\n   ')]
      .filter(Boolean)
      .join(': ');
  });
}

const lastOf = ({ microsteps }: Stretch) => microsteps.at(-1) as Microstep;
const cited = (text: string, rule: string | undefined) => (rule ? `${text} (${rule})` : text);
const headingOf = (locale: Locale, position: string) => cited(stateName(locale, position), ruleOfState(position));

function sentencesOf(locale: Locale, cards: CardSource, stretch: Stretch): string[] {
  const last = lastOf(stretch);
  const { state, position, refusal } = last;
  const voice = voiceOf(locale, { state, cards });
  const frame = position === 'casting.cost' ? state.frames.at(-1) : undefined;
  const ledger = frame?.kind === 'proposal' && frame.ledger ? [describeLedger(voice, frame.ledger)] : [];
  const told = [...ledger, ...narrate(locale, cards, stretch), ...(refusal ? [describeRefusal(voice, refusal)] : [])];
  const others = rulesOf(last).filter(
    (rule) => rule !== ruleOfState(position) && !told.some((each) => each.includes(rule)),
  );
  return told.length > 0 && others.length > 0 ? [...told, `(${others.join(', ')})`] : told;
}

function describeLedger(voice: Voice, { lines }: Ledger): string {
  const parts = lines.map(({ kind, keyword, mana, other, source, rule }) => {
    const costs = [(mana !== '{0}' || other.length === 0) && mana, describeCosts(voice, other)]
      .filter(Boolean)
      .join(', ');
    const reason = keyword ? keywordName(voice.locale, keyword) : voice.t(LEDGER_LINES[kind]);
    return `${SIGNS[kind]}${costs} ${voice.name(source)} (${reason}, ${rule})`;
  });
  return `${parts.join('; ')}.`;
}
