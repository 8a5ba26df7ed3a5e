import type { EventType, GameEvent, Zone } from '@uhrwerk/engine';
import { type Message, msg } from './message.ts';
import { capitalized, keywordName, TURN_STEPS } from './terms.ts';
import type { Voice } from './voice.ts';

const EVENTS: Record<Exclude<EventType, 'move' | 'step'>, Message> = {
  create: msg(
    '{player} creates {n, plural, one {a token} other {# tokens}}.',
    '{player} erzeugt {n, plural, one {einen Spielstein} other {# Spielsteine}}.',
  ),
  draw: msg('{player} draws a card.', '{player} zieht eine Karte.'),
  shuffle: msg('{player} shuffles.', '{player} mischt.'),
  lose: msg('{player} loses the game.', '{player} verliert das Spiel.'),
  gainLife: msg(
    '{player} gains {n} life.',
    '{player} erhält {n, plural, one {# Lebenspunkt} other {# Lebenspunkte}} dazu.',
  ),
  loseLife: msg(
    '{player} {detail, select, paid {pays} other {loses}} {n} life.',
    '{player} {detail, select, paid {bezahlt} other {verliert}} {n, plural, one {# Lebenspunkt} other {# Lebenspunkte}}.',
  ),
  scry: msg('{player} scries {n}.', '{player} wendet Hellsicht {n} an.'),
  surveil: msg('{player} surveils {n}.', '{player} wendet Überwachen {n} an.'),
  damage: msg(
    '{source} deals {n} {detail, select, combat {combat damage} other {damage}} to {subject}.',
    '{source} fügt {subject} {n} {detail, select, combat {Kampfschaden} other {Schaden}} zu.',
  ),
  addCounters: msg(
    '{subject} gets {n} {detail} {n, plural, one {counter} other {counters}}.',
    '{subject} erhält {n} {detail}-{n, plural, one {Marke} other {Marken}}.',
  ),
  removeCounters: msg(
    '{subject} loses {n} {detail} {n, plural, one {counter} other {counters}}.',
    '{subject} verliert {n} {detail}-{n, plural, one {Marke} other {Marken}}.',
  ),
  tap: msg('{subject} is tapped.', '{subject} wird getappt.'),
  untap: msg('{subject} untaps.', '{subject} enttappt.'),
  destroy: msg('{subject} is destroyed.', '{subject} wird zerstört.'),
  reveal: msg('{player} reveals {subject}.', '{player} zeigt {subject} vor.'),
  look: msg('{player} looks at a card.', '{player} schaut sich eine Karte an.'),
  flip: msg(
    '{player} {detail, select, won {wins} other {loses}} the flip.',
    '{player} {detail, select, won {gewinnt} other {verliert}} den Münzwurf.',
  ),
  roll: msg('{player} rolls {n} on a d{detail}.', '{player} würfelt {n} mit einem W{detail}.'),
  transform: msg('{subject} transforms.', '{subject} transformiert.'),
  attach: msg('{subject} is attached to {source}.', '{subject} wird an {source} angelegt.'),
  mana: msg('{subject} adds {detail}.', '{subject} erzeugt {detail}.'),
  tappedForMana: msg('{subject} was tapped for mana.', '{subject} wurde für Mana getappt.'),
  cast: msg('{player} has cast {subject}.', '{player} hat {subject} gewirkt.'),
  activate: msg('{player} has activated {subject}.', '{player} hat {subject} aktiviert.'),
  copy: msg('{subject} is put on the stack.', '{subject} kommt auf den Stapel.'),
  counter: msg('{subject} is countered.', '{subject} wird neutralisiert.'),
  target: msg('{subject} becomes a target of {source}.', '{subject} wird Ziel von {source}.'),
  keyword: msg(
    '{detail, select, turnFaceUp {{subject} is turned face up} turnFaceDown {{subject} is turned face down} unattach {{subject} becomes unattached} fullyUnlock {{subject} is fully unlocked} changeControl {{subject} changes its controller} search {{player} searches a library} tempt {The Ring tempts {player}} ignore {{player} ignores the effect of {source} until end of turn} used {{subject} has done that for this turn} emblem {{player} gets an emblem or a designation: {subject}} other {{subject}: {keyword}}}.',
    '{detail, select, turnFaceUp {{subject} wird aufgedeckt} turnFaceDown {{subject} wird verdeckt} unattach {{subject} wird gelöst} fullyUnlock {{subject} ist vollständig geöffnet} changeControl {{subject} wechselt die Kontrolle} search {{player} durchsucht eine Bibliothek} tempt {Der Ring führt {player} in Versuchung} ignore {{player} ignoriert den Effekt von {source} bis zum Ende des Zuges} used {{subject} hat das in diesem Zug schon getan} emblem {{player} erhält ein Emblem oder eine Kennzeichnung: {subject}} other {{subject}: {keyword}}}.',
  ),
  attack: msg('{subject} attacks {player}.', '{subject} greift {player} an.'),
  block: msg('{subject} blocks {source}.', '{subject} blockt {source}.'),
  blocked: msg('{subject} is blocked.', '{subject} ist geblockt.'),
  unblocked: msg('{subject} is not blocked.', '{subject} ist ungeblockt.'),
};

export const EVENT_TYPES = ['move', 'step', ...Object.keys(EVENTS)].sort();

const MOVES: Record<Zone, Message> = {
  battlefield: msg('{subject} enters the battlefield.', '{subject} kommt ins Spiel.'),
  graveyard: msg(
    '{detail, select, sacrifice {{player} sacrifices {subject}} discard {{player} discards {subject}} mill {{player} mills {subject}} other {{subject} goes to the graveyard}}.',
    '{detail, select, sacrifice {{player} opfert {subject}} discard {{player} wirft {subject} ab} mill {{player} millt {subject}} other {{subject} kommt auf den Friedhof}}.',
  ),
  hand: msg('{subject} goes to {player}’s hand.', '{subject} kommt auf die Hand von {player}.'),
  library: msg('{subject} goes into the library.', '{subject} kommt in die Bibliothek.'),
  exile: msg('{subject} is exiled.', '{subject} wird ins Exil geschickt.'),
  command: msg('{subject} goes to the command zone.', '{subject} kommt in die Kommandozone.'),
  stack: msg('{subject} moves to the stack.', '{subject} kommt auf den Stapel.'),
  none: msg('{subject} leaves the game.', '{subject} verlässt das Spiel.'),
};

const A_CARD = msg('a card', 'eine Karte');
const AN_EFFECT = msg('an effect', 'ein Effekt');
const isHidden = (zone: Zone | null) => zone === 'hand' || zone === 'library';

/** A card that moves between hidden zones is not named (400.2). */
export function describeEvent({ t, name, locale }: Voice, event: GameEvent): string {
  if (event.type === 'step') return t(TURN_STEPS[event.detail as keyof typeof TURN_STEPS]);
  const message = event.type === 'move' ? MOVES[event.to ?? 'none'] : EVENTS[event.type];
  return capitalized(
    t(message, {
      subject: isHidden(event.from) && isHidden(event.to) ? t(A_CARD) : name(event.result ?? event.subject),
      player: name(event.player),
      source: event.source === null ? t(AN_EFFECT) : name(event.source),
      n: event.amount,
      detail: event.detail ?? '',
      keyword: event.type === 'keyword' ? keywordName(locale, event.detail ?? '') : '',
    }),
  );
}

/** Says nothing that another event of the same moment does not say better. */
export const isEcho = ({ type, detail }: GameEvent): boolean =>
  type === 'tappedForMana' ||
  type === 'step' ||
  (type === 'move' && detail === 'draw') ||
  (type === 'keyword' && detail === 'lose');
