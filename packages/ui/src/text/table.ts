import type { EliminationReason, Result, TableNote, Turn } from '@uhrwerk/engine';
import { type Message, msg } from './message.ts';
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

const TABLE = {
  sitsOut: msg('{player} sits out.', '{player} setzt aus.'),
  eliminated: msg('{player} is eliminated: {reason}.', '{player} scheidet aus: {reason}.'),
  credit: msg('Credit goes to {player}.', 'Das geht auf das Konto von {player}.'),
  result: msg(
    '{n, plural, =0 {The game is a draw.} one {{winners} wins.} other {{winners} share the win.}}',
    '{n, plural, =0 {Das Spiel endet unentschieden.} one {{winners} gewinnt.} other {{winners} teilen sich den Sieg.}}',
  ),
};

export const describeTurn = ({ t, name }: Voice, { kind, player, buildUp }: Turn): string =>
  t(TURNS[kind], { player: name(player), n: buildUp });

export const describeResult = ({ t, names }: Voice, { winners }: Result): string =>
  t(TABLE.result, { n: winners.length, winners: names(winners) });

export function describeTableNote(voice: Voice, note: TableNote): string {
  const { t, name } = voice;
  switch (note.kind) {
    case 'turn':
      return `${describeTurn(voice, note.turn)}.`;
    case 'sitsOut':
      return t(TABLE.sitsOut, { player: name(note.player) });
    case 'eliminated': {
      const { player, reason, credit } = note.elimination;
      const sentence = t(TABLE.eliminated, { player: name(player), reason: t(REASONS[reason]) });
      return credit === null ? sentence : `${sentence} ${t(TABLE.credit, { player: name(credit) })}`;
    }
  }
}
