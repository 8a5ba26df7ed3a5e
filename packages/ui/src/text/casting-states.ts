import type { CastingStep } from '@uhrwerk/engine';
import { type Message, msg } from './message.ts';

export interface StateText {
  readonly name: Message;
  readonly what: Message;
  /** Why the step has its place in the order. */
  readonly why?: Message;
}

export type CastingState = CastingStep | 'cast' | 'reverse';

export const CASTING_STATES: Record<CastingState, Required<StateText> & { readonly rule: string }> = {
  announce: {
    rule: '601.2a',
    name: msg('Announce', 'Ankündigen'),
    what: msg('The card moves to the stack.', 'Die Karte kommt auf den Stapel.'),
    why: msg(
      'Opponents must know the spell before any choice about it means something.',
      'Die Gegner müssen den Zauberspruch kennen, bevor eine Entscheidung darüber etwas bedeutet.',
    ),
  },
  choose: {
    rule: '601.2b',
    name: msg('Choose', 'Optionen wählen'),
    what: msg(
      'Modes, splice, alternative and additional costs, X, and how each hybrid and Phyrexian symbol will be paid.',
      'Modi, Kopplung, alternative und zusätzliche Kosten, X, und wie jedes hybride und phyrexianische Symbol bezahlt wird.',
    ),
    why: msg('All later steps depend on these choices.', 'Alle späteren Schritte hängen von diesen Entscheidungen ab.'),
  },
  targets: {
    rule: '601.2c',
    name: msg('Targets', 'Ziele wählen'),
    what: msg('How many targets, then which.', 'Erst die Zahl der Ziele, dann die Ziele selbst.'),
    why: msg(
      'A mode decides how many targets there are and what they may be.',
      'Der Modus bestimmt, wie viele Ziele es gibt und was als Ziel in Frage kommt.',
    ),
  },
  divide: {
    rule: '601.2d',
    name: msg('How to divide', 'Wie aufteilen'),
    what: msg(
      'Damage or counters are shared out, at least one to each target.',
      'Schaden oder Marken werden verteilt, auf jedes Ziel mindestens eins.',
    ),
    why: msg(
      'Nothing can be shared out before the targets are known.',
      'Aufteilen kannst du erst, wenn die Ziele feststehen.',
    ),
  },
  legality: {
    rule: '601.2e',
    name: msg('Legality check', 'Legalitätsprüfung'),
    what: msg(
      'May the spell, as now proposed, be cast? If not, the game goes back to before step 1.',
      'Darf der Zauberspruch so gewirkt werden, wie er jetzt vorliegt? Wenn nicht, geht das Spiel vor Schritt 1 zurück.',
    ),
    why: msg('Only now is it known what the spell is.', 'Erst jetzt steht fest, was für ein Zauberspruch es ist.'),
  },
  cost: {
    rule: '601.2f',
    name: msg('Total costs', 'Gesamtkosten'),
    what: msg(
      'Mana cost or alternative cost; plus additional costs and increases; minus reductions; then effects like Trinisphere’s. The total is locked in.',
      'Manakosten oder alternative Kosten; plus Zusatzkosten und Erhöhungen; minus Reduzierungen; dann Effekte wie die Trinisphäre. Die Summe steht danach fest.',
    ),
    why: msg(
      'It needs X and the symbols from step 2, and the targets from step 3.',
      'Dafür braucht es X und die Symbole aus Schritt 2 und die Ziele aus Schritt 3.',
    ),
  },
  mana: {
    rule: '601.2g',
    name: msg('Mana abilities', 'Manafähigkeiten'),
    what: msg(
      'Only if the total includes a mana payment: any number of mana abilities, with nobody getting priority between them.',
      'Nur wenn die Gesamtkosten Mana enthalten: beliebig viele Manafähigkeiten, ohne dass dazwischen jemand Priorität erhält.',
    ),
    why: msg('The mana must exist before it is paid.', 'Das Mana muss da sein, bevor du damit bezahlst.'),
  },
  pay: {
    rule: '601.2h',
    name: msg('Payment', 'Bezahlen'),
    what: msg(
      'The cost’s components, in any order the player likes, each one whole. Those that are random or move cards out of a library come last.',
      'Die Bestandteile der Kosten, in beliebiger Reihenfolge, jeder am Stück. Was zufällig ist oder Karten aus einer Bibliothek bewegt, kommt zuletzt.',
    ),
    why: msg('Everything it needs is now fixed.', 'Alles, was es dazu braucht, steht jetzt fest.'),
  },
  cast: {
    rule: '601.2i',
    name: msg('Cast', 'Fertig gewirkt'),
    what: msg(
      'The spell is cast. Whatever triggered on the cast, or during it, goes on the stack above the spell.',
      'Der Zauberspruch ist gewirkt. Was dadurch oder währenddessen ausgelöst wurde, kommt über ihm auf den Stapel.',
    ),
    why: msg(
      'Triggers wait until a player would get priority, and nobody does during a cast.',
      'Ausgelöste Fähigkeiten warten, bis jemand Priorität erhielte, und das geschieht während des Wirkens nie.',
    ),
  },
  reverse: {
    rule: '733.1',
    name: msg('Roll back', 'Zurücknehmen'),
    what: msg(
      'A cast that cannot be finished, or is abandoned, is undone, mana abilities included. Nothing triggers.',
      'Was nicht zu Ende gewirkt werden kann oder abgebrochen wird, wird samt Manafähigkeiten zurückgenommen. Nichts wird ausgelöst.',
    ),
    why: msg('A spell is cast whole or not at all.', 'Ein Zauberspruch wird ganz gewirkt oder gar nicht.'),
  },
};
