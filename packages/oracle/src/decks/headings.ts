import type { Board } from './decklist.ts';

/** A `group`, such as "Creatures", sorts cards within a board. The lines under `about` describe the deck. */
export type Heading = Board | 'companion' | 'about' | 'group';

const WORDS: readonly (readonly [Heading, RegExp])[] = [
  ['main', /^(deck|deck ?list|main ?(deck|board)?|hauptdeck|commanders?|kommandeure?)$/],
  ['sideboard', /^(side ?(board|deck)?|sb|reserve)$/],
  ['companion', /^(companion|gefährte)$/],
  ['aside', /^(maybe ?(board)?|considering|avatar|planes|schemes|conspiracy|attractions|contraptions|dungeon)$/],
  ['about', /^(about|metadata|über)$/],
  ['group', /^((other|basic) )?(creature|land|instant|artifact|enchantment|planeswalker|battle|spell|other|token)s?$/],
  ['group', /^(instants? (and|&) )?(sorcery|sorceries|sorc\.)$/],
  [
    'group',
    /^(kreatur(en)?|l[aä]nd(er)?|spontanzauber|hexerei(en)?|artefakte?|verzauberung(en)?|zaubersprüche|andere)$/,
  ],
];

/** `Sideboard`, `SIDEBOARD:`, `[Sideboard]`, `// Sideboard (15)`, `15 Sideboard` and their like. */
export function headingOf(line: string): Heading | undefined {
  const words = line
    .toLowerCase()
    .replace(/\d+( ?(cards|karten))?/g, '')
    .replace(/[\s[\]():#/*=_-]+/g, ' ')
    .trim();
  return WORDS.find(([, pattern]) => pattern.test(words))?.[0];
}

/** Archidekt's categories are the user's own, but for these. The first one decides. */
export function boardOfCategories(categories: string): Board | undefined {
  const [first = ''] = categories.split(',');
  const heading = headingOf(first.replace(/\{[^{}]*\}/g, ''));
  if (heading === 'sideboard' || heading === 'companion') return 'sideboard';
  return /^maybe|^considering|\{noDeck\}/i.test(first.trim()) ? 'aside' : undefined;
}
