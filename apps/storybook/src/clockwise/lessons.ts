import { msg } from '@uhrwerk/ui/text';
import type { Lesson } from '../bench/lesson.ts';

/** These subjects are no states of a chart, so the debugger has no lesson on them. */
export const LESSONS = {
  direction: {
    rule: 'U2–U4',
    name: msg('Attack direction', 'Angriffsrichtung'),
    what: msg(
      'Creatures attack only the nearest player in one direction, which is rolled at the start. Whoever puts a creature onto the battlefield in their own turn may reverse it, unless the table has agreed to roll anew each round. Spells may be aimed at anyone, and the turn order never changes.',
      'Kreaturen greifen nur den nächsten Spieler in einer Richtung an, die zu Beginn ausgewürfelt wird. Bringst du in deinem Zug eine Kreatur ins Spiel, darfst du sie umkehren, außer der Tisch würfelt jede Runde neu. Zaubersprüche dürfen jeden treffen, und die Zugreihenfolge ändert sich nie.',
    ),
  },
  rewards: {
    rule: 'E4',
    name: msg('Rewards', 'Belohnungen'),
    what: msg(
      'An endless game may reward whoever gets the credit for an elimination: with an untap step of their own at the end of the current turn, or with an extra turn after their own. A player who goes out before the reward comes loses it.',
      'Ein Endlosspiel kann belohnen, wer einen Spieler ausscheiden lässt: mit einem eigenen Enttappsegment am Ende des laufenden Zuges oder mit einem Extrazug nach dem eigenen. Scheidest du vorher aus, verfällt die Belohnung.',
    ),
  },
  timed: {
    rule: 'V1',
    name: msg('Timed', 'Auf Zeit'),
    what: msg(
      'Each elimination is worth one victory point. The game ends at a time of day set beforehand, or when all agree. Most points wins, even for a player who is out, and a tie is shared.',
      'Jedes Ausscheiden bringt einen Siegpunkt. Das Spiel endet zur vereinbarten Uhrzeit oder wenn alle es wollen. Die meisten Punkte gewinnen, auch wenn du gerade ausgeschieden bist. Bei Gleichstand wird der Sieg geteilt.',
    ),
  },
  trueHighlander: {
    rule: 'V2',
    name: msg('True Highlander', 'Der wahre Highlander'),
    what: msg(
      'Each elimination is worth 10 life. Once everyone else has been eliminated at least once, the player who never was wins. If the last unbeaten players go out together, the game is a draw. It has no set length.',
      'Jedes Ausscheiden bringt 10 Lebenspunkte. Sind alle anderen mindestens einmal ausgeschieden und du nie, gewinnst du. Scheiden die letzten Ungeschlagenen zugleich aus, endet das Spiel unentschieden. Es hat keine feste Dauer.',
    ),
  },
  mutualDestruction: {
    rule: 'V3',
    name: msg('Mutual Destruction', 'Gegenseitige Vernichtung'),
    what: msg(
      'Making another player’s permanent leave the battlefield is worth one victory point, unless its controller removes it first. An elimination scores each permanent that the player controlled, but for the five starting lands. The game ends as a timed one does.',
      'Entfernst du die bleibende Karte eines anderen aus dem Spiel, erhältst du einen Siegpunkt, außer er kommt dir zuvor. Beim Ausscheiden zählt jede seiner bleibenden Karten bis auf die fünf Startländer. Das Spiel endet wie ein Spiel auf Zeit.',
    ),
  },
} satisfies Record<string, Lesson>;
