import {
  type Award,
  type EliminationReason,
  type GameLimit,
  LIMITS,
  type Result,
  type TableNote,
  type Turn,
} from '@uhrwerk/engine';
import { type Message, msg } from './message.ts';
import { SEAT_STATES } from './table-states.ts';
import { DIRECTIONS } from './terms.ts';
import type { Voice } from './voice.ts';

const TURNS: Record<Turn['kind'], Message> = {
  normal: msg('{player}’s turn', '{player} ist am Zug'),
  extra: msg('{player}: extra turn', '{player}: Extrazug'),
  buildUp: msg('{player}: build-up turn {n} of 3', '{player}: Aufbauzug {n} von 3'),
};

const REASONS: Record<EliminationReason, Message> = {
  life: msg('no life left', 'keine Lebenspunkte mehr'),
  poison: msg('ten poison counters', 'zehn Giftmarken'),
  library: msg('no card to draw', 'keine Karte zum Ziehen'),
  effect: msg('by an effect', 'durch einen Effekt'),
  concession: msg('conceded', 'aufgegeben'),
  judge: msg('by the judge', 'durch den Judge'),
};

const AWARDS: Record<Award['reason'], Message> = {
  setUp: msg('+{n} from before this situation', '+{n} aus der Zeit vor dieser Situation'),
  elimination: msg('+{n} for eliminating {from}', '+{n} für das Ausscheiden von {from}'),
  removal: msg('+{n} for removing {card} of {from}', '+{n} für {card} von {from}'),
};

const REWARDS = {
  'extra-untap': msg(
    '{player} has earned an extra untap step.',
    '{player} hat sich ein zusätzliches Enttappsegment verdient.',
  ),
  'extra-turn': msg('{player} has earned an extra turn.', '{player} hat sich einen Extrazug verdient.'),
  life: msg('{player} gets 10 life as a reward.', '{player} erhält 10 Lebenspunkte als Belohnung.'),
};

const TABLE = {
  anOpponent: msg('an opponent', 'einem Gegner'),
  aPermanent: msg('a permanent', 'eine bleibende Karte'),
  extraUntap: msg('{player}: extra untap step.', '{player}: zusätzliches Enttappsegment.'),
  direction: msg('Attacks now go {direction}.', 'Angegriffen wird jetzt nach {direction}.'),
  sitsOut: msg('{player} sits out.', '{player} setzt aus.'),
  eliminated: msg('{player} is eliminated: {reason}.', '{player} scheidet aus: {reason}.'),
  credit: msg('Credit goes to {player}.', 'Das geht auf das Konto von {player}.'),
  result: msg(
    '{n, plural, =0 {The game is a draw.} one {{winners} wins.} other {{winners} share the win.}}',
    '{n, plural, =0 {Das Spiel endet unentschieden.} one {{winners} gewinnt.} other {{winners} teilen sich den Sieg.}}',
  ),
  loop: msg(
    'The game is a draw: it is in a loop of mandatory actions.',
    'Das Spiel endet unentschieden: Es steckt in einer Schleife zwingender Aktionen.',
  ),
  stopped: msg(
    'The game was stopped before it came to more than {what}. If nobody can end this, it is a draw (104.4b).',
    'Das Spiel wurde angehalten, bevor es zu mehr als {what} kam. Kann niemand das beenden, endet es unentschieden (104.4b).',
  ),
};

const EXCESSES: Record<GameLimit, Message> = {
  objects: msg('{n, number} cards and tokens', '{n, number} Karten und Spielsteinen'),
  triggers: msg('{n, number} triggers at once', '{n, number} ausgelösten Fähigkeiten zugleich'),
  chain: msg('{n, number} rounds without a decision', '{n, number} Runden ohne Entscheidung'),
  events: msg('{n, number} events in one turn', '{n, number} Ereignissen in einem Zug'),
  mana: msg('{n, number} mana in one pool', '{n, number} Mana in einem Vorrat'),
  amount: msg('{n, number} of anything at once', '{n, number} von etwas auf einmal'),
};

export const describeTurn = ({ t, name }: Voice, { kind, player, buildUp }: Turn): string =>
  t(TURNS[kind], { player: name(player), n: buildUp });

export function describeResult({ t, names }: Voice, { winners, rule, limit }: Result): string {
  if (limit) return t(TABLE.stopped, { what: t(EXCESSES[limit], { n: LIMITS[limit] }) });
  return rule === '104.4b' ? t(TABLE.loop) : t(TABLE.result, { n: winners.length, winners: names(winners) });
}

export const describeAward = ({ t, name, cardName }: Voice, award: Award): string =>
  t(AWARDS[award.reason], {
    n: award.points,
    from: 'from' in award && award.from !== null ? name(award.from) : t(TABLE.anOpponent),
    card: 'name' in award && award.name ? cardName(award.name) : t(TABLE.aPermanent),
  });

export function describeTableNote(voice: Voice, note: TableNote): string {
  const { t, name } = voice;
  switch (note.kind) {
    case 'turn':
      return `${describeTurn(voice, note.turn)}.`;
    case 'sitsOut':
    case 'extraUntap':
      return t(TABLE[note.kind], { player: name(note.player) });
    case 'seat':
      return `${name(note.player)}: ${t(SEAT_STATES[note.from].name)} → ${t(SEAT_STATES[note.to].name)}.`;
    case 'direction':
      return t(TABLE.direction, { direction: t(DIRECTIONS[note.direction]) });
    case 'scored':
      return `${name(note.award.player)}: ${describeAward(voice, note.award)}.`;
    case 'rewarded':
      return t(REWARDS[note.reward], { player: name(note.player) });
    case 'result':
      return describeResult(voice, note.result);
    case 'eliminated': {
      const { player, reason, credit } = note.elimination;
      const sentence = t(TABLE.eliminated, { player: name(player), reason: t(REASONS[reason]) });
      return credit === null ? sentence : `${sentence} ${t(TABLE.credit, { player: name(credit) })}`;
    }
  }
}
