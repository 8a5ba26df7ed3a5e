import { LIMITS } from '../limits.ts';
import { FORMAT_VERSION, type Scenario } from '../scenario.ts';
import { type JsonReading, readJson } from './json.ts';

/** Of the packing. The scenario within has a version of its own. */
const LINK_VERSION = 1;

/** What follows the last letter is the punctuation of the sentence that the link stood in. */
const LINK = /^#?v(\d{1,9})\.([\w-]*)[.,;:!?)\]>"']{0,9}$/;

export type LinkReading = JsonReading;
export type LinkProblem = Extract<LinkReading, { ok: false }>;

/** Whether the fragment of an address is meant to hold a scenario. */
export const isLink = (fragment: string): boolean => /^#?v\d/.test(fragment);

/**
 * `#v1.`, and the scenario as JSON, packed by zlib, in base64url. No server sees a fragment, and zlib's checksum tells
 * a damaged one. Returns `null` past the limits, so that no link is made that could not be opened.
 */
export async function toFragment(scenario: Scenario): Promise<string | null> {
  const json = JSON.stringify({ version: FORMAT_VERSION, ...scenario });
  const reading = readJson(json);
  if (!reading.ok && reading.problem === 'tooLarge') return null;
  const packed = await new Response(
    new Blob([json]).stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const fragment = `#v${LINK_VERSION}.${new Uint8Array(packed).toBase64({ alphabet: 'base64url', omitPadding: true })}`;
  return fragment.length > LIMITS.link ? null : fragment;
}

/** It never throws. Line breaks and spaces that a mail has put into the link do no harm. */
export async function fromFragment(fragment: string): Promise<LinkReading> {
  if (fragment.length > LIMITS.link) return { ok: false, problem: 'tooLarge' };
  if (Number(/^#?v(\d+)\./.exec(fragment)?.[1]) > LINK_VERSION) return { ok: false, problem: 'laterVersion' };
  const [, version, base64 = ''] = LINK.exec(fragment.replace(/\s|%20|%0[AD]/gi, '')) ?? [];
  if (Number(version) !== LINK_VERSION) return { ok: false, problem: 'damaged' };
  try {
    return readJson(await unpack(Uint8Array.fromBase64(base64, { alphabet: 'base64url' })));
  } catch {
    return { ok: false, problem: 'damaged' };
  }
}

/** Deflate packs up to 1,032 to 1, and a stream unpacks each piece whole. */
const PIECE = 1_024;

/** Stops just past the limit of a file. */
async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let offset = 0;
  const pieces = new ReadableStream({
    pull(controller) {
      if (offset >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(offset, offset + PIECE));
      offset += PIECE;
    },
  });
  const reader = pieces
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(new TextDecoderStream('utf-8', { fatal: true }))
    .getReader();
  let text = '';
  while (text.length <= LIMITS.characters) {
    const { done, value } = await reader.read();
    if (done) return text;
    text += value;
  }
  await reader.cancel();
  return text;
}
