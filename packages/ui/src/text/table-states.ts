import type { SeatStatus } from '@uhrwerk/engine';
import type { StateText } from './casting-states.ts';
import { msg } from './message.ts';

export const SEAT_STATES: Record<SeatStatus, StateText> = {
  playing: {
    name: msg('Playing', 'Im Spiel'),
    what: msg(
      'The player takes turns, and affects and is affected by everything.',
      'Der Spieler macht seine Züge, wirkt auf alles ein und ist von allem betroffen.',
    ),
  },
  out: {
    name: msg('Out', 'Ausgeschieden'),
    what: msg(
      'The player is eliminated. In an endless game they sit out when the turn next reaches their seat.',
      'Der Spieler ist ausgeschieden. Im Endlosspiel setzt er aus, wenn der Zug seinen Platz das nächste Mal erreicht.',
    ),
  },
  waiting: {
    name: msg('Waiting', 'Wartet'),
    what: msg(
      'When the turn reaches this seat, the player enters with 40 life, five basic lands and a new hand.',
      'Erreicht der Zug diesen Platz, steigt der Spieler mit 40 Lebenspunkten, fünf Standardländern und einer neuen Hand ein.',
    ),
  },
  building: {
    name: msg('Building up', 'Baut auf'),
    what: msg(
      'Three build-up turns in a row, alone: nothing crosses between this player and the rest of the game.',
      'Drei Aufbauzüge am Stück, allein: Zwischen diesem Spieler und dem übrigen Spiel wirkt nichts.',
    ),
  },
  away: {
    name: msg('At the other table', 'Am anderen Tisch'),
    what: msg(
      'The player sits at the other table, and their points have gone with them.',
      'Der Spieler sitzt am anderen Tisch, und seine Siegpunkte sind mitgegangen.',
    ),
  },
  gone: {
    name: msg('Gone home', 'Gegangen'),
    what: msg(
      'The player has given up their seat. Their points stand.',
      'Der Spieler hat seinen Platz aufgegeben. Seine Siegpunkte bleiben.',
    ),
  },
};

export const TABLE_STATES: Record<string, StateText> = {
  setUp: {
    name: msg('Take seats', 'Plätze einnehmen'),
    what: msg(
      'The players sit down clockwise, which is the turn order.',
      'Die Spieler setzen sich im Uhrzeigersinn, und das ist die Zugreihenfolge.',
    ),
  },
  firstRoll: {
    name: msg('Roll the direction', 'Richtung würfeln'),
    what: msg(
      'A roll decides whether attacks go left or right. Turn order stays as it is.',
      'Ein Wurf entscheidet, ob nach links oder rechts angegriffen wird. Die Zugreihenfolge bleibt.',
    ),
  },
  openingHands: {
    name: msg('Opening hands', 'Starthände'),
    what: msg(
      'Whoever starts or re-enters shuffles and draws seven cards.',
      'Wer anfängt oder wieder einsteigt, mischt und zieht sieben Karten.',
    ),
  },
  mulligan: {
    name: msg('Mulligans', 'Mulligans'),
    what: msg(
      'Each player keeps, or draws seven anew and puts some on the bottom.',
      'Jeder behält seine Hand oder zieht neue sieben und legt einige davon unter die Bibliothek.',
    ),
  },
  nextTurn: {
    name: msg('Whose turn?', 'Wer ist dran?'),
    what: msg(
      'Rewards, build-up turns and extra turns that are due come first. Then the turn moves on clockwise.',
      'Fällige Belohnungen, Aufbauzüge und Extrazüge kommen zuerst. Dann geht der Zug im Uhrzeigersinn weiter.',
    ),
  },
  extraUntap: {
    name: msg('Extra untap step', 'Extra-Enttappen'),
    what: msg(
      'As the reward for an elimination, that player alone untaps after the cleanup step.',
      'Als Belohnung für ein Ausscheiden enttappt nur dieser Spieler nach dem Aufräumsegment.',
    ),
  },
  extraTurn: {
    name: msg('Extra turn', 'Extrazug'),
    what: msg(
      'A card or a reward has given an extra turn. The one given last is taken first.',
      'Eine Karte oder eine Belohnung hat einen Extrazug gewährt. Der zuletzt gewährte kommt zuerst.',
    ),
  },
  newRound: {
    name: msg('New round', 'Neue Runde'),
    what: msg(
      'The turn has reached the starting player’s seat, so the direction is rolled anew.',
      'Der Zug hat den Platz des Startspielers erreicht, also wird die Richtung neu gewürfelt.',
    ),
  },
  sitOut: {
    name: msg('Sit out', 'Aussetzen'),
    what: msg('An eliminated player misses one turn.', 'Wer ausgeschieden ist, setzt einmal aus.'),
  },
  changeTable: {
    name: msg('Change tables', 'Tisch wechseln'),
    what: msg(
      'A player re-enters at the other table, provided that three remain at this one.',
      'Ein Spieler steigt am anderen Tisch wieder ein, sofern an diesem drei bleiben.',
    ),
  },
  reEntry: {
    name: msg('Re-enter', 'Wieder einsteigen'),
    what: msg(
      'The player comes back with 40 life, five basic lands and a shuffled deck.',
      'Der Spieler kehrt mit 40 Lebenspunkten, fünf Standardländern und gemischtem Deck zurück.',
    ),
  },
  buildUp: {
    name: msg('Build-up turn', 'Aufbauzug'),
    what: msg(
      'One of three turns in a row that the player takes alone, each with its draw and its land.',
      'Einer von drei Zügen am Stück, die der Spieler allein macht, jeder mit Karte und Land.',
    ),
  },
  firstFullTurn: {
    name: msg('First full turn', 'Erster voller Zug'),
    what: msg(
      'From the start of this turn the player is back, for everyone and everything.',
      'Ab Beginn dieses Zuges ist der Spieler für alle und alles wieder da.',
    ),
  },
  deserted: {
    name: msg('Deserted', 'Verlassen'),
    what: msg(
      'All have gone home from this table, while the other plays on.',
      'An diesem Tisch sind alle gegangen, der andere spielt weiter.',
    ),
  },
  over: {
    name: msg('Game over', 'Spielende'),
    what: msg('The game has its winners, or is a draw.', 'Das Spiel hat seine Sieger oder endet unentschieden.'),
  },
};
