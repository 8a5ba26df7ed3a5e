import type { SourceError, SourceProblem } from '@uhrwerk/oracle/sources';
import { type Message, msg, type Translate } from './message.ts';

const PROBLEMS: Record<SourceProblem, Message> = {
  notJson: msg(
    'This is not a card file: it must be JSON or JSON Lines from Scryfall or MTGJSON, gzipped or not.',
    'Das ist keine Kartendatei: Sie muss JSON oder JSON Lines von Scryfall oder MTGJSON sein, mit gzip gepackt oder nicht.',
  ),
  encoding: msg(
    'The file is not in the UTF-8 encoding. Save it again as UTF-8.',
    'Die Datei hat nicht die Kodierung UTF-8. Speichere sie noch einmal als UTF-8.',
  ),
  broken: msg(
    'The file is damaged or ends too early. Download it again.',
    'Die Datei ist beschädigt oder endet zu früh. Lade sie noch einmal herunter.',
  ),
  badCard: msg('A card in the file is malformed.', 'Eine Karte in der Datei ist fehlerhaft.'),
  noCards: msg(
    'The file has no cards in the form of Scryfall or MTGJSON.',
    'Die Datei enthält keine Karten in der Form von Scryfall oder MTGJSON.',
  ),
  notNames: msg(
    'A file of names must be a JSON object from printed names to English ones.',
    'Eine Namensdatei muss ein JSON-Objekt sein, das gedruckten Namen die englischen zuordnet.',
  ),
  tooLarge: msg('The file is past a limit.', 'Die Datei überschreitet eine Grenze.'),
  unreachable: msg(
    'The server could not be reached, or the connection broke.',
    'Der Server war nicht erreichbar, oder die Verbindung ist abgebrochen.',
  ),
  throttled: msg(
    'Scryfall has asked for a pause. Try again in half a minute.',
    'Scryfall bittet um eine Pause. Versuche es in einer halben Minute noch einmal.',
  ),
  refused: msg('The server answered with an error.', 'Der Server hat mit einem Fehler geantwortet.'),
};

const OFFLINE = msg('You are offline.', 'Du bist offline.');

export function describeSourceProblem(
  t: Translate,
  { problem, detail }: Pick<SourceError, 'problem' | 'detail'>,
  isOnline: boolean,
): string {
  return problem === 'unreachable' && !isOnline ? t(OFFLINE) : `${t(PROBLEMS[problem])} ${detail}`.trim();
}
