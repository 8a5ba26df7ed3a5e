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

export const TABLE_STATES: Record<string, StateText> = {};
