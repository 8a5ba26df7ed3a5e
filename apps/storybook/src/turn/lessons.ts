import type { Step } from '@uhrwerk/engine';
import { type Message, msg } from '@uhrwerk/ui/text';
import { type Lesson, lessonOf } from '../bench/lesson.ts';

const WHY_HERE: Record<Step, Message> = {
  untap: msg(
    'Untapping comes before all priority, so nobody can act while last turn’s permanents are still tapped.',
    'Das Enttappen kommt vor jeder Priorität. So kann niemand handeln, solange noch alles vom letzten Zug getappt ist.',
  ),
  upkeep: msg(
    'Whatever triggered while untapping has waited until now, and players can act before the card is drawn.',
    'Was beim Enttappen ausgelöst wurde, hat bis jetzt gewartet, und alle können noch vor dem Ziehen handeln.',
  ),
  draw: msg(
    'The card is drawn before anyone gets priority in this step, so the draw itself cannot be answered.',
    'Die Karte wird gezogen, bevor in diesem Segment jemand Priorität erhält. Auf das Ziehen selbst kann niemand reagieren.',
  ),
  main1: msg(
    'What is cast now can still take part in combat, or clear the way for it.',
    'Was jetzt gewirkt wird, kann noch am Kampf teilnehmen oder ihm den Weg frei machen.',
  ),
  beginCombat: msg(
    'Tapping a creature keeps it from attacking only if that happens before the declaration.',
    'Eine Kreatur zu tappen hindert sie nur dann am Angriff, wenn es vor der Deklaration geschieht.',
  ),
  attackers: msg(
    'Blocks and damage depend on who attacks. If nobody does, their steps are skipped.',
    'Blocks und Schaden hängen davon ab, wer angreift. Greift niemand an, entfallen ihre Segmente.',
  ),
  blockers: msg(
    'The defender sees the whole attack first. A blocked creature stays blocked, even if its blocker leaves.',
    'Wer verteidigt, sieht erst den ganzen Angriff. Eine geblockte Kreatur bleibt geblockt, auch wenn ihr Blocker verschwindet.',
  ),
  firstStrike: msg(
    'A creature that dies here deals no damage in the next step.',
    'Eine Kreatur, die hier stirbt, fügt im nächsten Segment keinen Schaden mehr zu.',
  ),
  damage: msg(
    'Nobody gets priority between assigning and dealing, so two creatures can destroy each other.',
    'Zwischen Zuweisen und Zufügen erhält niemand Priorität. So können sich zwei Kreaturen gegenseitig zerstören.',
  ),
  endCombat: msg(
    'The damage is done, but the creatures still count as attacking and blocking.',
    'Der Schaden ist zugefügt, doch die Kreaturen gelten noch als angreifend und blockend.',
  ),
  main2: msg(
    'The active player can wait for the outcome of combat before spending mana.',
    'Der aktive Spieler kann den Ausgang des Kampfes abwarten, bevor er Mana ausgibt.',
  ),
  end: msg(
    'It is normally the turn’s last priority. Effects “until end of turn” still apply.',
    'Es ist normalerweise die letzte Priorität des Zuges. Effekte „bis zum Ende des Zuges“ gelten noch.',
  ),
  cleanup: msg(
    'Damage and boosts end at the same moment, so a creature that a boost has saved does not die of the damage.',
    'Schaden und Boni enden im selben Moment. Eine Kreatur, die ein Bonus gerettet hat, stirbt also nicht nachträglich.',
  ),
};

export const turnLesson = (step: Step): Lesson => ({ ...lessonOf(`turn.${step}`), why: WHY_HERE[step] });
