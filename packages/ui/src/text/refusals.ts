import type { Refusal, RefusalCode } from '@uhrwerk/engine';
import { type Message, msg } from './message.ts';
import { capitalized } from './terms.ts';
import type { Voice } from './voice.ts';

/** `what` is refused. `by` names what is responsible, and `blamed` counts it. */
const REFUSALS: Record<RefusalCode, Message> = {
  malformed: msg('That is no answer to this question.', 'Das ist keine Antwort auf diese Frage.'),
  notAsked: msg('That is not possible at this moment.', 'Das geht in diesem Moment nicht.'),
  pastLimit: msg('That is more than a table can hold.', 'Das ist mehr, als ein Tisch fassen kann.'),
  gameOver: msg('The game is over.', 'Das Spiel ist vorbei.'),
  noSuchObject: msg('That object is no longer there.', 'Dieses Objekt ist nicht mehr da.'),
  notOffered: msg('{what} cannot be chosen here.', '{what} steht hier nicht zur Wahl.'),
  wrongNumber: msg('That is too many or too few.', 'Das ist zu viel oder zu wenig.'),
  repeated: msg('{what} can be chosen only once.', '{what} kann nur einmal gewählt werden.'),

  notYours: msg('{what} is another player’s.', '{what} gehört einem anderen Spieler.'),
  wrongZone: msg('{what} cannot be used from where it is.', '{what} kann aus dieser Zone nicht benutzt werden.'),
  landIsNoSpell: msg(
    '{what} is a land: it is played, not cast.',
    '{what} ist ein Land: Es wird gespielt, nicht gewirkt.',
  ),
  notALand: msg('{what} is no land.', '{what} ist kein Land.'),
  noLandPlayLeft: msg(
    '{what} cannot be played: this turn’s land has been played.',
    '{what} kann nicht gespielt werden: Das Land für diesen Zug liegt schon.',
  ),
  noSuchFace: msg('{what} has no such face to cast.', '{what} hat keine solche Seite, die du wirken könntest.'),
  noSuchAbility: msg('{what} has no such ability to activate.', '{what} hat keine solche aktivierte Fähigkeit.'),
  notYourTurn: msg(
    '{what} has the timing of a sorcery, and this is another player’s turn.',
    '{what} geht nur wie eine Hexerei, und ein anderer Spieler ist am Zug.',
  ),
  notMainPhase: msg(
    '{what} has the timing of a sorcery, and this is no main phase.',
    '{what} geht nur wie eine Hexerei, und dies ist keine Hauptphase.',
  ),
  stackNotEmpty: msg(
    '{what} has the timing of a sorcery, and the stack is not empty.',
    '{what} geht nur wie eine Hexerei, und der Stapel ist nicht leer.',
  ),
  forbidden: msg('An effect forbids that for {what}.', 'Ein Effekt verbietet das für {what}.'),
  conditionNotMet: msg('The condition of {what} is not met.', 'Die Bedingung von {what} ist nicht erfüllt.'),
  alreadyActivated: msg(
    '{what} has used that ability for this turn.',
    '{what} hat diese Fähigkeit in diesem Zug schon benutzt.',
  ),
  alreadyTapped: msg('{what} is already tapped.', '{what} ist schon getappt.'),
  notTapped: msg('{what} is not tapped.', '{what} ist nicht getappt.'),
  summoningSick: msg(
    '{what} has not been under its controller’s control since their most recent turn began.',
    '{what} ist nicht seit Beginn des letzten eigenen Zuges unter derselben Kontrolle.',
  ),

  noSuchAlternative: msg('{what} cannot be cast for that cost.', '{what} kann nicht für diese Kosten gewirkt werden.'),
  noSuchAdditional: msg('{what} does not offer that additional cost.', '{what} bietet diese Zusatzkosten nicht an.'),
  wrongModes: msg('{what} does not allow that choice of modes.', '{what} erlaubt diese Wahl der Modi nicht.'),
  modeWithoutTarget: msg('That mode of {what} has no legal target.', 'Dieser Modus von {what} hat kein legales Ziel.'),
  cannotSplice: msg(
    '{what} cannot be spliced onto this spell.',
    '{what} kann nicht an diesen Zauberspruch gekoppelt werden.',
  ),
  noX: msg('{what} has no X to choose.', 'Bei {what} gibt es kein X zu wählen.'),
  wrongSymbols: msg(
    'The symbols of {what} cannot be paid that way.',
    'Die Symbole von {what} lassen sich so nicht bezahlen.',
  ),
  wrongTargetCount: msg(
    '{what} does not have the number of targets that it needs.',
    '{what} hat nicht die nötige Zahl an Zielen.',
  ),
  sameTargetTwice: msg('{what} cannot be the same target twice.', '{what} kann nicht zweimal dasselbe Ziel sein.'),
  wrongKindOfTarget: msg(
    '{what} is not the kind of target that is asked for.',
    '{what} ist kein Ziel der verlangten Art.',
  ),
  hexproof: msg(
    '{what} has hexproof, so opponents cannot target it.',
    '{what} ist fluchsicher und kann kein Ziel von Gegnern sein.',
  ),
  shroud: msg('{what} has shroud, so nobody can target it.', '{what} ist verhüllt und kann kein Ziel sein.'),
  protection: msg(
    '{what} has protection from {blamed, plural, =0 {that source} other {{by}}}.',
    '{what} hat Schutz vor {blamed, plural, =0 {dieser Quelle} other {{by}}}.',
  ),
  outOfReach: msg('{what} takes no part in this turn.', '{what} nimmt an diesem Zug nicht teil.'),
  wrongTotal: msg('The shares do not add up to the total.', 'Die Anteile ergeben nicht die Gesamtmenge.'),
  emptyShare: msg('Each target must get at least one.', 'Jedes Ziel muss mindestens eins bekommen.'),

  noManaCost: msg(
    '{what} has no mana cost, and that cannot be paid.',
    '{what} hat keine Manakosten, und die sind unbezahlbar.',
  ),
  noManaPayment: msg(
    'The total has no mana in it, so there is no step for mana abilities.',
    'Die Gesamtkosten enthalten kein Mana, also entfällt der Schritt für Manafähigkeiten.',
  ),
  notAManaAbility: msg(
    'That ability of {what} is no mana ability, so it cannot be activated during a cast.',
    'Diese Fähigkeit von {what} ist keine Manafähigkeit und kann beim Wirken nicht aktiviert werden.',
  ),
  notEnoughMana: msg('There is not enough mana of the right kinds for {what}.', 'Für {what} fehlt passendes Mana.'),
  notEnoughLife: msg('There is not enough life to pay for {what}.', 'Für {what} fehlen Lebenspunkte.'),
  notEnoughCounters: msg('There are not enough counters to pay for {what}.', 'Für {what} fehlen Marken.'),
  notEnoughCards: msg('There are not enough cards to pay for {what}.', 'Für {what} fehlen Karten zum Bezahlen.'),
  cannotPayWith: msg('{what} cannot pay this cost.', 'Mit {what} lassen sich diese Kosten nicht bezahlen.'),
  paidInPart: msg(
    'Each component of a cost is paid whole, never in parts.',
    'Jeder Bestandteil der Kosten wird am Stück bezahlt, nie in Teilen.',
  ),
  paidTooEarly: msg(
    'What is random or moves cards out of a library is paid last.',
    'Was zufällig ist oder Karten aus einer Bibliothek bewegt, wird zuletzt bezahlt.',
  ),

  notACreature: msg('{what} is no creature.', '{what} ist keine Kreatur.'),
  battleInCombat: msg(
    '{what} is a battle, and battles neither attack nor block.',
    '{what} ist eine Schlacht, und Schlachten greifen weder an noch blocken sie.',
  ),
  cannotPayToll: msg(
    'The cost for {what} to attack or block cannot be paid.',
    'Die Kosten, damit {what} angreift oder blockt, sind nicht bezahlbar.',
  ),
  defender: msg('{what} has defender, so it cannot attack.', '{what} hat Verteidiger und kann nicht angreifen.'),
  notAttackable: msg('{what} cannot attack {by}.', '{what} kann {by} nicht angreifen.'),
  wrongDirection: msg(
    '{what} cannot attack {by}: attacks go to the nearest player in the direction of the arrow.',
    '{what} kann {by} nicht angreifen: Angegriffen wird der nächste Spieler in Angriffsrichtung.',
  ),
  aloneInBuildUp: msg('{what} cannot attack in a build-up turn.', '{what} kann in einem Aufbauzug nicht angreifen.'),
  mustAttack: msg('{what} must attack if it can.', '{what} muss angreifen, falls möglich.'),
  notAttackingYou: msg(
    '{what} cannot block {by}, which is not attacking its controller.',
    '{what} kann {by} nicht blocken: Der Angriff gilt jemand anderem.',
  ),
  flying: msg(
    '{what} has neither flying nor reach, so it cannot block {by}.',
    '{what} hat weder Flugfähigkeit noch Reichweite und kann {by} nicht blocken.',
  ),
  menace: msg(
    '{by} has menace, so {what} cannot block it alone.',
    '{by} ist bedrohlich, also kann {what} nicht allein blocken.',
  ),
  tooMany: msg('That is more creatures than an effect allows.', 'Das sind mehr Kreaturen, als ein Effekt erlaubt.'),
  numberOfBlockers: msg(
    '{by} cannot be blocked by that number of creatures.',
    '{by} kann nicht von dieser Anzahl an Kreaturen geblockt werden.',
  ),
  notAlone: msg('{what} cannot go into combat alone.', '{what} kann nicht allein in den Kampf ziehen.'),
  mustBlock: msg('{what} must block if it can.', '{what} muss blocken, falls möglich.'),
  mustBeBlocked: msg('{what} must be blocked if it can be.', '{what} muss geblockt werden, falls möglich.'),
  lethalFirst: msg(
    '{what} must assign lethal damage to {by} before any tramples over.',
    '{what} muss {by} tödlichen Schaden zuweisen, bevor Trampelschaden durchkommt.',
  ),

  noSuchPlayer: msg('There is no such player.', 'Diesen Spieler gibt es nicht.'),
  notAtThisTable: msg('{what} does not sit at this table.', '{what} sitzt nicht an diesem Tisch.'),
  notInGame: msg('{what} is not in the game.', '{what} ist nicht im Spiel.'),
  ownCredit: msg(
    '{what} gets no credit for their own loss.',
    '{what} bekommt für den eigenen Verlust nichts gutgeschrieben.',
  ),
  noSuchElimination: msg('There was no such elimination.', 'Dieses Ausscheiden gab es nicht.'),
  notInThisFormat: msg('This format does not have that.', 'Das gibt es in diesem Format nicht.'),
  tableFull: msg('All seats are taken.', 'Alle Plätze sind besetzt.'),
  nameTaken: msg('There is already a player named {what}.', 'Es spielt schon jemand namens {what} mit.'),
  unknownCard: msg('One of these cards is unknown.', 'Eine dieser Karten ist unbekannt.'),
  notATime: msg('That is no time of day, such as 22:30.', 'Das ist keine Uhrzeit wie 22:30.'),
  noReversal: msg(
    'The attack direction cannot be reversed now.',
    'Die Angriffsrichtung lässt sich jetzt nicht umkehren.',
  ),
  buildingUp: msg(
    'Nothing crosses between a build-up turn and the rest of the game.',
    'Zwischen einem Aufbauzug und dem übrigen Spiel wirkt nichts.',
  ),

  cancelled: msg('The player has abandoned it.', 'Der Spieler hat abgebrochen.'),
  casterLeft: msg('Its player has left the game.', 'Der Spieler hat das Spiel verlassen.'),
};

const THAT = msg('that', 'das');
const INVOLVED = msg('{reason} Because of: {by}.', '{reason} Wegen: {by}.');

/** Names the cards. The rule is `refusal.rule`. */
export function describeRefusal(
  { t, name, names }: Voice,
  { code, objects: [refused, ...responsible] }: Refusal,
): string {
  const message = REFUSALS[code];
  const by = names(responsible);
  const reason = capitalized(
    t(message, { what: refused === undefined ? t(THAT) : name(refused), by, blamed: responsible.length }),
  );
  return responsible.length > 0 && !message.en.includes('{by}') ? t(INVOLVED, { reason, by }) : reason;
}
