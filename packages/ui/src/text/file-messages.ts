import type { Locale } from './message.ts';

/**
 * The scenario package reports in English, for the command line. These are its sentences and phrases in German. Each
 * `$1` stands for what varies, and the longer phrase comes before any that is a part of it.
 */
const GERMAN: readonly (readonly [english: string, german: string])[] = [
  [
    'This line is indented with a tab. YAML takes only spaces.',
    'Diese Zeile ist mit einem Tabulator eingerückt. YAML nimmt nur Leerzeichen.',
  ],
  [
    'This is not valid YAML. Check the indentation, and put text with a colon in quotes.',
    'Das ist kein gültiges YAML. Prüfe die Einrückung, und setze Text mit Doppelpunkt in Anführungszeichen.',
  ],
  [
    'This is not valid YAML: $1. Check the brackets and the indentation up to here.',
    'Das ist kein gültiges YAML. Prüfe die Klammern und die Einrückung bis hierher.',
  ],
  ['Mana symbols need quotes:', 'Manasymbole brauchen Anführungszeichen:'],
  [
    'This line is a Markdown fence. Remove it, and the one at the end.',
    'Diese Zeile gehört zu Markdown. Entferne sie, und die am Ende auch.',
  ],
  [
    'This line has a non-breaking space. YAML takes only plain ones.',
    'Diese Zeile enthält ein geschütztes Leerzeichen. YAML nimmt nur gewöhnliche.',
  ],
  ['The file is longer than $1 characters.', 'Die Datei ist länger als $1 Zeichen.'],
  ['The file nests more than $1 levels deep.', 'Die Datei ist tiefer als $1 Ebenen verschachtelt.'],
  [
    'The file has over $1 values, punctuation marks and line breaks.',
    'Die Datei hat über $1 Werte, Satzzeichen und Zeilenumbrüche.',
  ],
  ['A name has at most $1 characters.', 'Ein Name hat höchstens $1 Zeichen.'],
  ['There are over $1 entries here, which is the limit.', 'Hier stehen über $1 Einträge, und mehr sind nicht möglich.'],
  ['The file has over $1 aliases.', 'Die Datei hat über $1 Aliasse.'],
  [
    'With its aliases written out, the file has over $1 values.',
    'Mit ausgeschriebenen Aliassen hat die Datei über $1 Werte.',
  ],
  ['No anchor "$1" comes before this alias.', 'Vor diesem Alias steht kein Anker „$1“.'],
  [
    'A second document begins here. A file holds one scenario.',
    'Hier beginnt ein zweites Dokument. Eine Datei enthält ein Szenario.',
  ],
  [
    'This file is of version $1, which needs a later Uhrwerk.',
    'Diese Datei hat die Version $1 und braucht ein neueres Uhrwerk.',
  ],
  ['A key must be plain text.', 'Ein Schlüssel muss einfacher Text sein.'],
  ['The key "$1" is here twice.', 'Der Schlüssel „$1“ steht hier zweimal.'],
  ['The key "$1" is missing.', 'Der Schlüssel „$1“ fehlt.'],
  ['Unknown key "$1".', 'Unbekannter Schlüssel „$1“.'],
  ['The keys here are', 'Hier gibt es die Schlüssel'],
  ['"$1" and "$2" need an entry each. Is a "-" missing?', '„$1“ und „$2“ brauchen je einen Eintrag. Fehlt ein „-“?'],
  ['Found $1, which has no meaning here.', 'Hier steht $1, und das bedeutet hier nichts.'],
  ['Use one of', 'Möglich sind'],
  ['Did you mean "$1"?', 'Meinst du „$1“?'],
  ['A name with a comma needs quotes.', 'Ein Name mit Komma braucht Anführungszeichen.'],
  ['A name with a colon needs quotes.', 'Ein Name mit Doppelpunkt braucht Anführungszeichen.'],
  ['Expected $1, but found $2.', 'Erwartet: $1. Gefunden: $2.'],
  ['Expected $1, with one of the keys', 'Erwartet: $1, mit einem der Schlüssel'],
  ['a whole number from $1 to', 'eine ganze Zahl von $1 bis'],
  ['a whole number.', 'eine ganze Zahl.'],
  [': text of at most $1 characters', ': Text mit höchstens $1 Zeichen'],
  [': text.', ': Text.'],
  [': true or false', ': true oder false'],
  [': a name', ': ein Name'],
  [': a list', ': eine Liste'],
  ['steht a list', 'steht eine Liste'],
  ['steht a map', 'steht eine Zuordnung'],
  [': a map with keys such as', ': eine Zuordnung mit Schlüsseln wie'],
  [': a map', ': eine Zuordnung'],
  [' nothing.', ' nichts.'],
  [' nothing,', ' nichts,'],
  [': a scenario, with keys such as "players" and', ': ein Szenario, mit Schlüsseln wie "players" und'],
  [': an action or an', ': eine Aktion oder ein'],
  [': an action', ': eine Aktion'],
  [': an answer', ': eine Antwort'],
  [': an interjection', ': ein Zwischenruf'],
  [': a payment', ': eine Zahlung'],
  [': a mana ability', ': eine Manafähigkeit'],
  [': an ability with a', ': eine Fähigkeit mit'],
  ['mana symbols in quotes, such as', 'Manasymbole in Anführungszeichen, etwa'],
  ['a time of day, such as', 'eine Uhrzeit, etwa'],
  ['power and toughness, such as', 'Stärke und Widerstandskraft, etwa'],
  ['A card needs a face.', 'Eine Karte braucht eine Seite.'],

  ['A game takes $1 to $2 players, not $3.', 'Ein Spiel hat $1 bis $2 Spieler, nicht $3.'],
  ['Two players are named', 'Zwei Spieler heißen'],
  ['No type or keyword is named "$1".', 'Kein Typ und kein Schlüsselwort heißt „$1“.'],
  ['No player is named "$1".', 'Kein Spieler heißt „$1“.'],
  ['The players are', 'Die Spieler sind'],
  ['Unknown card "$1".', 'Unbekannte Karte „$1“.'],
  ['" could be $1 or $2. Use the English name.', '" kann $1 oder $2 sein. Nimm den englischen Namen.'],
  ['has no face "$1", only $2 and', 'hat keine Seite „$1“, nur $2 und'],
  ['has no face "$1", only', 'hat keine Seite „$1“, nur'],
  ['No "$1" is on the battlefield.', '„$1“ ist nicht im Spiel.'],
  ['The id "$1" must name one card, and nothing else.', 'Die id „$1“ muss genau eine Karte benennen.'],
  ['The set-up has more than $1 cards, which is the limit.', 'Der Aufbau hat mehr als die erlaubten $1 Karten.'],
  ['is too many: the limit is $1 cards.', 'ist zu viel: Erlaubt sind $1 Karten.'],
  ['The player whose turn it is must sit at the first table', 'Wer am Zug ist, muss am ersten Tisch sitzen'],
  ['Nobody sits at the first table', 'Am ersten Tisch sitzt niemand'],
  ['Nobody sits at a second table.', 'Es gibt keinen zweiten Tisch.'],
  ['The owner of $1 is not at its table', 'Der Besitzer von $1 sitzt an einem anderen Tisch'],
  ['A mana pool holds only $1 and {C}, not', 'Ein Manavorrat enthält nur $1 und {C}, nicht'],
  ['Only the endless format takes', 'Nur das endlose Format kennt'],
  ['Only the endless format has a second table', 'Nur das endlose Format hat einen zweiten Tisch'],
  ['Only the endless format has starting lands', 'Nur das endlose Format hat Startländer'],

  ['Nothing in this game is named "$1".', 'Nichts in diesem Spiel heißt „$1“.'],
  ['The game is not as expected.', 'Das Spiel steht anders als erwartet.'],
  ['The total cost is not as expected.', 'Die Gesamtkosten sind anders als erwartet.'],
  ['The action was allowed, but should be refused.', 'Die Aktion war erlaubt, sollte aber abgelehnt werden.'],
  ['The action was refused at another step.', 'Die Aktion wurde in einem anderen Schritt abgelehnt.'],
  ['The action was refused.', 'Die Aktion wurde abgelehnt.'],
  ['is asked for "$1" by $2,', 'wird von $2 nach „$1“ gefragt,'],
  ['is asked for "$1",', 'wird nach „$1“ gefragt,'],
  ['and the script has no answer.', 'und das Skript hat keine Antwort.'],
  ['which should not come up.', 'und das sollte nicht geschehen.'],
  ['The answer $1 is left over: no question took it.', 'Die Antwort $1 bleibt übrig: Keine Frage hat sie gebraucht.'],
  ['No "$1" question came up.', 'Es kam keine Frage der Art „$1“.'],
  ['Nothing is on the stack to resolve.', 'Auf dem Stapel liegt nichts zum Verrechnen.'],
  ['gets no priority in their $1 step within $2 turns.', 'erhält binnen $2 Zügen keine Priorität im Segment $1.'],
  ['The action is not over after $1 inputs.', 'Die Aktion ist nach $1 Eingaben nicht zu Ende.'],
  ['The game has more than $1 inputs, which is the limit.', 'Das Spiel hat mehr als die erlaubten $1 Eingaben.'],
  [
    'The engine does not automate all the text of $1, and no judge stands in.',
    'Die Engine automatisiert nicht den ganzen Text von $1, und kein Judge springt ein.',
  ],
  ['The engine failed:', 'Die Engine ist gescheitert:'],
];

const patternOf = (english: string): RegExp => new RegExp(english.split(/\$\d/).map(RegExp.escape).join('(.{1,400}?)'));

/** What the reader or the runner of scenarios has said, in this language. */
export const fileMessage = (locale: Locale, message: string): string =>
  locale === 'en'
    ? message
    : GERMAN.reduce((text, [english, german]) => text.replace(patternOf(english), german), message);
