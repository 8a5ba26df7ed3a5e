import type { CardsPurpose, Question, QuestionKind } from '@uhrwerk/engine';
import { describeCosts } from './costs.ts';
import { type Message, msg, type Values } from './message.ts';
import type { Voice } from './voice.ts';

const QUESTIONS: Record<Exclude<QuestionKind, 'cards'>, Message> = {
  priority: msg('{player}, you have priority.', '{player}, du hast Priorität.'),
  paperTurn: msg('{player}, it is your turn.', '{player}, du bist am Zug.'),
  alternative: msg('{player}, for which cost do you cast {source}?', '{player}, für welche Kosten wirkst du {source}?'),
  modes: msg(
    '{player}, choose {range} {max, plural, one {mode} other {modes}} of {source}.',
    '{player}, wähle {range} {max, plural, one {Modus} other {Modi}} von {source}.',
  ),
  with: msg(
    '{player}, which additional costs do you pay for {source}?',
    '{player}, welche Zusatzkosten zahlst du für {source}?',
  ),
  splice: msg('{player}, do you splice any cards onto {source}?', '{player}, koppelst du Karten an {source}?'),
  x: msg('{player}, choose X for {source}.', '{player}, wähle X für {source}.'),
  symbols: msg(
    '{player}, how will you pay each symbol of {source}?',
    '{player}, wie bezahlst du die Symbole von {source}?',
  ),
  targets: msg(
    '{player}, choose {max, plural, one {a target} other {the targets}} for {source}.',
    '{player}, wähle {max, plural, one {ein Ziel} other {die Ziele}} für {source}.',
  ),
  divide: msg(
    '{player}, divide {total} among the targets of {source}.',
    '{player}, teile {total} auf die Ziele von {source} auf.',
  ),
  mana: msg(
    '{player}, activate mana abilities to pay {owed}.',
    '{player}, aktiviere Manafähigkeiten, um {owed} zu bezahlen.',
  ),
  pay: msg('{player}, what do you pay next for {source}?', '{player}, was bezahlst du als Nächstes für {source}?'),
  may: msg(
    '{player}, {purpose, select, pay {do you pay this for {source}: {cost}?} commandZone {do you put {source} into the command zone?} searchLibrary {do you search the library too for {source}?} mutateOnTop {do you put {source} on top of the creature, and not under it?} cast {do you cast {count, plural, one {{card}} other {one of the cards}} with {source}?} copy {do you make a copy with {source}?} exert {do you exert {source}?} stayTapped {do you leave {source} tapped?} assignUnblocked {does {source} assign its damage as though it were not blocked?} other {do you use the effect of {source}?}}',
    '{player}, {purpose, select, pay {zahlst du das für {source}: {cost}?} commandZone {legst du {source} in die Kommandozone?} searchLibrary {durchsuchst du für {source} auch die Bibliothek?} mutateOnTop {legst du {source} auf die Kreatur statt darunter?} cast {wirkst du {count, plural, one {{card}} other {eine der Karten}} durch {source}?} copy {erzeugst du mit {source} eine Kopie?} exert {erschöpfst du {source}?} stayTapped {lässt du {source} getappt?} assignUnblocked {weist {source} den Schaden so zu, als wäre es ungeblockt?} other {nutzt du den Effekt von {source}?}}',
  ),
  addMana: msg('{player}, which mana does {source} add?', '{player}, welches Mana erzeugt {source}?'),
  color: msg('{player}, choose a colour for {source}.', '{player}, wähle eine Farbe für {source}.'),
  name: msg('{player}, choose a name or a type for {source}.', '{player}, wähle einen Namen oder Typ für {source}.'),
  number: msg('{player}, choose a number for {source}.', '{player}, wähle eine Zahl für {source}.'),
  player: msg('{player}, choose a player for {source}.', '{player}, wähle einen Spieler für {source}.'),
  order: msg(
    '{player}, {purpose, select, triggers {order your triggers. The first resolves first.} other {order these effects. The first applies first.}}',
    '{player}, {purpose, select, triggers {ordne deine ausgelösten Fähigkeiten. Die erste wird zuerst verrechnet.} other {ordne diese Effekte. Der erste wird zuerst angewendet.}}',
  ),
  attackers: msg('{player}, choose your attackers.', '{player}, wähle deine Angreifer.'),
  blockers: msg('{player}, choose your blockers.', '{player}, wähle deine Blocker.'),
  assign: msg(
    '{player}, assign the {total} combat damage of {source}.',
    '{player}, weise die {total} Kampfschaden von {source} zu.',
  ),
  mulligan: msg('{player}, do you take a mulligan?', '{player}, nimmst du einen Mulligan?'),
  reverse: msg('{player}, do you reverse the attack direction?', '{player}, kehrst du die Angriffsrichtung um?'),
  roll: msg('Which attack direction is rolled?', 'Welche Angriffsrichtung wird gewürfelt?'),
  dice: msg('{player}, what do you roll?', '{player}, was würfelst du?'),
  flip: msg('{player}, do you win the flip?', '{player}, gewinnst du den Münzwurf?'),
};

const CARD_CHOICES: Record<CardsPurpose, Message> = {
  sacrifice: msg('{player}, choose {range} to sacrifice.', '{player}, wähle {range} zum Opfern.'),
  discard: msg('{player}, choose {range} to discard.', '{player}, wähle {range} zum Abwerfen.'),
  exile: msg('{player}, choose {range} to exile.', '{player}, wähle {range} für das Exil.'),
  return: msg('{player}, choose {range} to return to hand.', '{player}, wähle {range} zum Zurücknehmen auf die Hand.'),
  reveal: msg('{player}, choose {range} to reveal.', '{player}, wähle {range} zum Vorzeigen.'),
  tap: msg('{player}, choose {range} to tap.', '{player}, wähle {range} zum Tappen.'),
  choose: msg('{player}, choose {range} for {source}.', '{player}, wähle {range} für {source}.'),
  search: msg('{player}, search for {range} with {source}.', '{player}, suche mit {source} {range} heraus.'),
  cast: msg('{player}, choose {range} to cast.', '{player}, wähle {range} zum Wirken.'),
  copy: msg('{player}, choose what {source} copies.', '{player}, wähle, was {source} kopiert.'),
  enchant: msg('{player}, choose what {source} enchants.', '{player}, wähle, was {source} verzaubert.'),
  keepLegend: msg('{player}, choose the legend that you keep.', '{player}, wähle die Legende, die du behältst.'),
  handSize: msg(
    '{player}, your hand is too large: discard {range}.',
    '{player}, du hast zu viele Handkarten: Wirf {range} ab.',
  ),
  mulligan: msg(
    '{player}, put {range} on the bottom of your library.',
    '{player}, lege {range} unter deine Bibliothek.',
  ),
  scry: msg('{player}, which cards go to the bottom?', '{player}, welche Karten kommen nach unten?'),
  surveil: msg('{player}, which cards go to the graveyard?', '{player}, welche Karten kommen auf den Friedhof?'),
  band: msg(
    '{player}, which attackers form a band with it?',
    '{player}, welche Angreifer bilden mit ihr einen Verbund?',
  ),
  libraryOrder: msg(
    '{player}, order these cards. The first ends on top.',
    '{player}, ordne diese Karten. Die erste liegt oben.',
  ),
};

const RANGES = { upTo: msg('up to {max}', 'bis zu {max}'), between: msg('{min} to {max}', '{min} bis {max}') };
const THIS = msg('this effect', 'diesen Effekt');

export function describeRange({ t }: Voice, { min, max }: { min: number; max: number }): string {
  return min === max ? String(min) : t(min === 0 ? RANGES.upTo : RANGES.between, { min, max });
}

export function describeQuestion(voice: Voice, question: Question): string {
  const { t, name } = voice;
  return t(question.kind === 'cards' ? CARD_CHOICES[question.purpose] : QUESTIONS[question.kind], {
    player: name(question.player),
    source: question.source === null ? t(THIS) : name(question.source),
    ...detailsOf(voice, question),
  });
}

function detailsOf(voice: Voice, question: Question): Values {
  switch (question.kind) {
    case 'modes':
    case 'cards':
      return { range: describeRange(voice, question), max: question.max };
    case 'targets':
      return { max: question.slots.reduce((sum, slot) => sum + slot.max, 0) };
    case 'divide':
    case 'assign':
      return { total: question.total };
    case 'mana':
      return { owed: question.owed };
    case 'may': {
      const { purpose, cost, offered = [] } = question;
      const card = offered[0] === undefined ? '' : voice.name(offered[0]);
      return { purpose, cost: describeCosts(voice, cost), count: offered.length, card };
    }
    case 'order':
      return { purpose: question.purpose };
    default:
      return {};
  }
}
