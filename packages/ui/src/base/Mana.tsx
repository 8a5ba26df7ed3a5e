import { type CSSProperties, Fragment, memo } from 'react';
import styles from './Mana.module.css';

/** Drawn in a square of 20. */
const GLYPHS: Readonly<Record<string, string>> = {
  W: 'M10 6.6a3.4 3.4 0 1 0 0 6.8 3.4 3.4 0 0 0 0-6.8zM10 1.5l1.3 4H8.7zM10 18.5l-1.3-4h2.6zM1.5 10l4-1.3v2.6zM18.5 10l-4 1.3V8.7zM4 4l3.7 1.9-1.8 1.8zM16 16l-3.7-1.9 1.8-1.8zM16 4l-1.9 3.7-1.8-1.8zM4 16l1.9-3.7 1.8 1.8z',
  U: 'M10 2.5c1.2 3.4 5 6.4 5 10a5 5 0 0 1-10 0c0-3.6 3.8-6.6 5-10z',
  B: 'M10 3c-3.8 0-6.3 2.4-6.3 5.6 0 2 1 3.4 2.7 4.2V16.5h1.9v-2h.8v2h1.8v-2h.8v2h1.9v-3.7c1.7-.8 2.7-2.2 2.7-4.2C16.3 5.4 13.8 3 10 3zM7.4 7.6a1.6 1.6 0 1 1 0 3.2 1.6 1.6 0 0 1 0-3.2zm5.2 0a1.6 1.6 0 1 1 0 3.2 1.6 1.6 0 0 1 0-3.2z',
  R: 'M10.5 2c.5 3.2 5 5.4 5 10a5.5 5.5 0 0 1-11 0c0-2 .9-3.5 2.1-4.7.1 1.3.6 2.1 1.4 2.5C7.7 6.8 8.3 4 10.5 2zM10 11c-1 1.2-2 2-2 3.2a2 2 0 0 0 4 0c0-1.2-1.2-1.9-2-3.2z',
  G: 'M10 2.5a3.5 3.5 0 0 0-3.4 3.1 3.7 3.7 0 0 0 .3 7.4H9c0 2-.6 3.3-2 4.3h6c-1.4-1-2-2.3-2-4.3h2.1a3.7 3.7 0 0 0 .3-7.4A3.5 3.5 0 0 0 10 2.5z',
  C: 'M10 2c1.8 3.6 4.4 6.2 8 8-3.6 1.8-6.2 4.4-8 8-1.8-3.6-4.4-6.2-8-8 3.6-1.8 6.2-4.4 8-8zm0 4.5L6.5 10l3.5 3.5 3.5-3.5z',
  T: 'M4 15.5C3 9.5 6 6 11 6V3l6 4.8-6 4.7V9.5c-3 0-4.5 2-3.7 6z',
  Q: 'M16 4.5c1 6-2 9.5-7 9.5v3l-6-4.8L9 7.5v3c3 0 4.5-2 3.7-6z',
};

/** The emblem of a type of mana, in the colour of the text. */
export function Glyph({ symbol, ...look }: { symbol: string; className?: string; style?: CSSProperties }) {
  const path = GLYPHS[symbol];
  if (!path) return <span {...look}>{symbol === 'P' ? 'Φ' : symbol}</span>;
  return (
    <svg viewBox="0 0 20 20" aria-hidden="true" {...look}>
      <path d={path} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}

const TINTS: Readonly<Record<string, string>> = {
  W: '#fbf3c9',
  U: '#a8d5f2',
  B: '#bdb2b0',
  R: '#f5a688',
  G: '#9bd0a5',
};
const COLOURLESS = '#d8d2ca';

function Pip({ symbol }: { symbol: string }) {
  const halves = symbol.split('/').filter((half) => half !== 'P');
  const [first = COLOURLESS, second] = halves.map((half) => TINTS[half] ?? COLOURLESS);
  const style = { background: second ? `linear-gradient(135deg, ${first} 50%, ${second} 50%)` : first };
  const isPhyrexian = symbol.endsWith('/P');
  if (isPhyrexian || !second) return <Glyph symbol={isPhyrexian ? 'P' : symbol} className={styles.pip} style={style} />;
  return (
    <span className={styles.hybrid} style={style}>
      {halves.map((half) => (
        <Glyph key={half} symbol={half} />
      ))}
    </span>
  );
}

/** Symbols as they are printed, from `{2}{R}`. */
export const Mana = memo(function Mana({ symbols }: { symbols: string }) {
  return (
    <span className={styles.mana} role="img" aria-label={symbols}>
      {[...symbols.matchAll(/[^{}]+/g)].map(({ 0: symbol, index }) => (
        <Pip key={index} symbol={symbol} />
      ))}
    </span>
  );
});

/** A text with the symbols in it drawn. */
export function WithMana({ children }: { children: string }) {
  return [...children.matchAll(/((?:\{[\dA-Z/]{1,5}\})+)|[^{]+|\{/g)].map(({ 0: part, 1: symbols, index }) => (
    <Fragment key={index}>{symbols ? <Mana symbols={symbols} /> : part}</Fragment>
  ));
}
