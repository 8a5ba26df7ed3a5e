const MESSAGES = {
  notJson: 'This is not a card file: it must be JSON or JSON Lines from Scryfall or MTGJSON, gzipped or not.',
  encoding: 'The file is not in the UTF-8 encoding. Save it again as UTF-8.',
  broken: 'The file is damaged or ends too early. Download it again.',
  badCard: 'A card in the file is malformed.',
  noCards: 'The file has no cards in the form of Scryfall or MTGJSON.',
  notNames: 'A file of names must be a JSON object from printed names to English ones.',
  tooLarge: 'The file is past a limit.',
  unreachable: 'The server could not be reached, or the connection broke.',
  throttled: 'Scryfall has asked for a pause. Try again in half a minute.',
  refused: 'The server answered with an error.',
} as const;

export type SourceProblem = keyof typeof MESSAGES;

/** Cards could not be had. `problem` lets a page say why in its own language. */
export class SourceError extends Error {
  readonly problem: SourceProblem;
  readonly detail: string;

  constructor(problem: SourceProblem, detail = '') {
    super(`${MESSAGES[problem]} ${detail}`.trim());
    this.problem = problem;
    this.detail = detail;
  }
}
