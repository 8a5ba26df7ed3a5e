import { type CardNames, type NameTable, nameTable } from '@uhrwerk/engine/cards';
import type { CardRecord } from '../record.ts';
import { germanName } from './collection.ts';

/** Changes whenever the same file would be packed into other bytes. */
export const PACK_VERSION = 1;

interface Contents {
  readonly version: number;
  readonly names: readonly string[];
  /** Where the table of names ends, and then each record, in bytes after the contents. */
  readonly ends: readonly number[];
}

const NEWLINE = 10;

const namesOf = (record: CardRecord): CardNames => ({
  name: record.name,
  aliases: [...germanName(record), ...(record.aliases ?? [])],
});

/** Lines of JSON: the contents, the table of names, and each record. Caches keep this, and threads hand it over. */
export function pack(records: readonly CardRecord[]): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  const lines = [nameTable(records.map(namesOf)), ...records];
  const body = encoder.encode(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  let end = 0;
  const contents: Contents = {
    version: PACK_VERSION,
    names: records.map(({ name }) => name),
    ends: lines.map(() => {
      end = body.indexOf(NEWLINE, end) + 1;
      return end;
    }),
  };
  const head = encoder.encode(`${JSON.stringify(contents)}\n`);
  const bytes = new Uint8Array(head.length + body.length);
  bytes.set(head);
  bytes.set(body, head.length);
  return bytes;
}

const parse = (bytes: Uint8Array) => JSON.parse(new TextDecoder().decode(bytes));

/** Packed records. Opening them is quick, because each is parsed only when it is asked for. */
export class Pool {
  readonly bytes: Uint8Array;
  readonly #contents: Contents;
  readonly #body: Uint8Array;
  readonly #positions = new Map<string, number>();
  #names: NameTable | undefined;

  /** Undefined if the bytes are not a whole pack of this version. */
  static open(bytes: Uint8Array): Pool | undefined {
    const bodyStart = bytes.indexOf(NEWLINE) + 1;
    try {
      const contents: Contents = parse(bytes.subarray(0, bodyStart));
      const isWhole = contents.version === PACK_VERSION && bodyStart + (contents.ends.at(-1) ?? 0) === bytes.length;
      return isWhole ? new Pool(bytes, contents, bodyStart) : undefined;
    } catch {
      return undefined;
    }
  }

  static of(records: readonly CardRecord[]): Pool {
    return Pool.open(pack(records)) as Pool;
  }

  private constructor(bytes: Uint8Array, contents: Contents, bodyStart: number) {
    this.bytes = bytes;
    this.#contents = contents;
    this.#body = bytes.subarray(bodyStart);
    for (const [position, name] of contents.names.entries()) this.#positions.set(name, position + 1);
  }

  get size(): number {
    return this.#positions.size;
  }

  get cardNames(): readonly string[] {
    return this.#contents.names;
  }

  has(name: string): boolean {
    return this.#positions.has(name);
  }

  record(name: string): CardRecord | undefined {
    const position = this.#positions.get(name);
    return position === undefined ? undefined : this.#line(position);
  }

  records(): CardRecord[] {
    return this.#contents.names.map((_, position) => this.#line(position + 1));
  }

  names(): NameTable {
    this.#names ??= this.#line<NameTable>(0);
    return this.#names;
  }

  #line<Value>(position: number): Value {
    const { ends } = this.#contents;
    return parse(this.#body.subarray(ends[position - 1] ?? 0, ends[position]));
  }
}
