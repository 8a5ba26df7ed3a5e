import type { Step } from '@uhrwerk/engine';
import type { StateText } from './casting-states.ts';
import { type Message, msg } from './message.ts';
import { TURN_STEPS } from './terms.ts';

const STEP_ACTIONS: Record<Step, Message> = {
  untap: msg(
    'The active player untaps their permanents. Nobody gets priority.',
    'Der aktive Spieler enttappt seine bleibenden Karten. Niemand erhält Priorität.',
  ),
  upkeep: msg(
    'What has triggered so far goes on the stack, and the turn’s first priority follows.',
    'Was bisher ausgelöst wurde, kommt auf den Stapel. Dann gibt es zum ersten Mal im Zug Priorität.',
  ),
  draw: msg('The active player draws a card.', 'Der aktive Spieler zieht eine Karte.'),
  main1: msg(
    'While the stack is empty, the active player may play a land and cast any kind of spell.',
    'Bei leerem Stapel darf der aktive Spieler ein Land spielen und jede Art von Zauberspruch wirken.',
  ),
  beginCombat: msg(
    'The last moment to act before attackers are declared.',
    'Die letzte Gelegenheit zu handeln, bevor Angreifer deklariert werden.',
  ),
  attackers: msg(
    'The active player declares all attackers at once, taps them and pays what attacking costs.',
    'Der aktive Spieler deklariert alle Angreifer zugleich, tappt sie und zahlt, was der Angriff kostet.',
  ),
  blockers: msg(
    'Each defending player declares all their blockers at once.',
    'Jeder verteidigende Spieler deklariert alle seine Blocker zugleich.',
  ),
  firstStrike: msg(
    'Creatures with first strike or double strike deal their damage. Without any, there is no such step.',
    'Kreaturen mit Erstschlag oder Doppelschlag fügen ihren Schaden zu. Ohne sie entfällt das Segment.',
  ),
  damage: msg(
    'Combat damage is assigned, then dealt all at once.',
    'Kampfschaden wird zugewiesen und dann gleichzeitig zugefügt.',
  ),
  endCombat: msg(
    'When this step ends, all creatures leave combat.',
    'Am Ende dieses Segments verlassen alle Kreaturen den Kampf.',
  ),
  main2: msg(
    'A second main phase, with the land play if it is still unused.',
    'Eine zweite Hauptphase, mit dem Land für diesen Zug, falls es noch aussteht.',
  ),
  end: msg(
    'Abilities that wait for the end step trigger.',
    'Fähigkeiten, die auf das Endsegment warten, werden ausgelöst.',
  ),
  cleanup: msg(
    'The active player discards down to hand size. Damage wears off, and effects “until end of turn” end.',
    'Der aktive Spieler wirft bis zur maximalen Handkartenzahl ab. Schaden verschwindet, und Effekte „bis zum Ende des Zuges“ enden.',
  ),
};

export const TURN_STATES: Record<string, StateText> = {
  ...Object.fromEntries(
    Object.entries(STEP_ACTIONS).map(([step, what]) => [step, { name: TURN_STEPS[step as Step], what }]),
  ),
  resume: {
    name: msg('Pick up the turn', 'Zug aufnehmen'),
    what: msg(
      'A situation starts in the middle of a turn, in the step that it names.',
      'Eine Situation beginnt mitten im Zug, in dem Segment, das sie nennt.',
    ),
  },
  stateBased: {
    name: msg('State-based actions', 'Zustandsbasierte Aktionen'),
    what: msg(
      'Before anyone gets priority the game tidies up, again and again until nothing is left: lethal damage, no life, the legend rule.',
      'Bevor jemand Priorität erhält, räumt das Spiel auf, so oft, bis nichts mehr ansteht: tödlicher Schaden, keine Lebenspunkte, die Legendenregel.',
    ),
  },
  reversal: {
    name: msg('Reverse the arrow?', 'Richtung umkehren?'),
    what: msg(
      'A creature has entered under the active player’s control, so they may reverse the attack direction.',
      'Eine Kreatur ist beim aktiven Spieler ins Spiel gekommen, also darf er die Angriffsrichtung umkehren.',
    ),
  },
  triggers: {
    name: msg('Triggers', 'Ausgelöste Fähigkeiten'),
    what: msg(
      'Waiting triggers go on the stack: the active player’s first, then the others’ in turn order.',
      'Wartende Fähigkeiten kommen auf den Stapel: zuerst die des aktiven Spielers, dann die der anderen in Zugreihenfolge.',
    ),
  },
  priority: {
    name: msg('Priority', 'Priorität'),
    what: msg(
      'One player may act or pass. Once all pass in a row, the top of the stack resolves, or the step ends.',
      'Ein Spieler darf handeln oder passen. Passen alle nacheinander, wird das oberste Objekt verrechnet, oder das Segment endet.',
    ),
  },
};

export const RESOLUTION_STATES: Record<string, StateText> = {
  check: {
    name: msg('Check targets', 'Ziele prüfen'),
    what: msg(
      'The targets are checked again. If none is still legal, the spell or ability does nothing.',
      'Die Ziele werden erneut geprüft. Ist keines mehr legal, bewirkt der Zauberspruch oder die Fähigkeit nichts.',
    ),
  },
  instruction: {
    name: msg('Instruction', 'Anweisung'),
    what: msg(
      'Its controller follows the next instruction, in the order of the text.',
      'Wer den Zauberspruch oder die Fähigkeit kontrolliert, befolgt die nächste Anweisung des Textes.',
    ),
  },
  finish: {
    name: msg('Leave the stack', 'Stapel verlassen'),
    what: msg(
      'An instant or sorcery goes to its owner’s graveyard, and an ability ceases to exist.',
      'Ein Spontanzauber oder eine Hexerei kommt auf den Friedhof, eine Fähigkeit hört auf zu existieren.',
    ),
  },
  permanent: {
    name: msg('Enter', 'Ins Spiel'),
    what: msg(
      'A permanent spell becomes a permanent, and enters the battlefield.',
      'Der Zauberspruch wird zu einer bleibenden Karte und kommt ins Spiel.',
    ),
  },
};
