import { SourceError } from './errors.ts';
import { POOL_LIMITS } from './limits.ts';

const [QUOTE, BACKSLASH, SPACE, OPEN_LIST, CLOSE_LIST, OPEN_MAP, CLOSE_MAP] = Array.from('"\\ []{}', (character) =>
  character.charCodeAt(0),
) as [number, number, number, number, number, number, number];

/** Enough of a file's beginning to tell its kind. */
const HEAD = 64;

/**
 * Cuts a JSON file that may be larger than memory into pieces for `JSON.parse`: the lines of JSON Lines, the items
 * of an array, or the members of MTGJSON's `data`. Streaming parsers in JavaScript are several times slower.
 */
export async function readPieces(chunks: AsyncIterable<string>, onPiece: (piece: unknown) => void): Promise<void> {
  let head = '';
  let cutter: Cutter | undefined;
  for await (const chunk of chunks) {
    if (cutter) cutter.feed(chunk);
    else {
      head = (head + chunk).replace(/^\s*(\{?)\s*/, '$1');
      if (head.length >= HEAD) cutter = new Cutter(head, onPiece);
    }
  }
  (cutter ?? new Cutter(head, onPiece)).end();
}

class Cutter {
  readonly #onPiece: (piece: unknown) => void;
  /** How many brackets surround a piece. */
  readonly #level: number;
  #depth = 0;
  #inString = false;
  #escaped = false;
  /** What earlier chunks had of the piece that is open. */
  #begun = '';

  constructor(head: string, onPiece: (piece: unknown) => void) {
    this.#onPiece = onPiece;
    this.#level = head.startsWith('[') ? 1 : /^\{"(meta|data)"/.test(head) ? 2 : 0;
    this.feed(head);
  }

  feed(chunk: string): void {
    let start = 0;
    for (let at = this.#inString ? this.#pastString(chunk, 0) : 0; at < chunk.length;) {
      const code = chunk.charCodeAt(at++);
      if (code === OPEN_MAP || code === OPEN_LIST) {
        if (this.#depth++ === this.#level) start = at - 1;
      } else if (this.#depth === 0) {
        if (code > SPACE) throw new SourceError('notJson');
      } else if (code === QUOTE) at = this.#pastString(chunk, at);
      else if ((code === CLOSE_MAP || code === CLOSE_LIST) && --this.#depth === this.#level) {
        this.#emit(this.#begun + chunk.slice(start, at));
      }
    }
    if (this.#depth > this.#level) this.#begun += chunk.slice(start);
    if (this.#begun.length > POOL_LIMITS.piece) {
      throw new SourceError('tooLarge', `One entry has more than ${POOL_LIMITS.piece / 1e6} MB.`);
    }
  }

  end(): void {
    if (this.#depth > 0) throw new SourceError('broken');
  }

  /** Where the string that `from` is in has ended, or else the chunk. */
  #pastString(chunk: string, from: number): number {
    let at = this.#escaped ? from + 1 : from;
    while (at < chunk.length) {
      const code = chunk.charCodeAt(at);
      at += code === BACKSLASH ? 2 : 1;
      if (code !== QUOTE) continue;
      this.#inString = this.#escaped = false;
      return at;
    }
    this.#inString = true;
    this.#escaped = at > chunk.length;
    return chunk.length;
  }

  #emit(text: string): void {
    this.#begun = '';
    let piece: unknown;
    try {
      piece = JSON.parse(text);
    } catch {
      throw new SourceError('notJson', `This entry is not valid JSON: ${text.slice(0, 80)}`);
    }
    this.#onPiece(piece);
  }
}
