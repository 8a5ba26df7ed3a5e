import type { Paragraph } from '../text/normalize.ts';

const SECTION = /^LEVEL \d|: Level \d$|^STATION \d|^\d+\+ \|/;
const DIE_RESULT = /^\d+(?:[—–-]\d+|\+)? \| /;

/**
 * Joins, with ` ¶ `, the paragraphs that only make sense together: all from the first level of a leveler, a Class or
 * a station card on, and a roll of a die with its results.
 */
export function joinSections(paragraphs: readonly Paragraph[]): readonly Paragraph[] {
  const joined: Paragraph[] = [];
  let isInSection = false;
  for (const { printed, text } of paragraphs) {
    const last = joined.at(-1);
    const isResult = DIE_RESULT.test(text) && /\bd\d+\b/.test(last?.text ?? '');
    if (last && (isInSection || isResult)) {
      joined[joined.length - 1] = { printed: `${last.printed}\n${printed}`, text: `${last.text} ¶ ${text}` };
    } else {
      joined.push({ printed, text });
      isInSection = SECTION.test(text);
    }
  }
  return joined;
}
