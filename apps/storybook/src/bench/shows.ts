import type { StoryContext } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';

/** What a story must show. Only what is named is checked. */
interface Expected {
  /** The lit state of the chart. */
  readonly lit?: string;
  /** Passages of the top panel, in this order. */
  readonly says?: readonly string[];
  readonly omits?: string;
  /** The running total after each line of the ledger. */
  readonly subtotals?: readonly string[];
  /** Top first. */
  readonly stack?: readonly string[];
  /** Passages of the stack. */
  readonly onStack?: readonly string[];
  readonly life?: Readonly<Record<string, number>>;
  /** Cards on the table, as they are read out: `Mountain, tapped`. */
  readonly cards?: readonly string[];
  /** Passages of the table. */
  readonly table?: readonly string[];
}

/** A play function. It reads English, which is the language that the tests run in. */
export const shows =
  ({ lit, says = [], omits, subtotals, stack, onStack = [], life = {}, cards = [], table: onTable = [] }: Expected) =>
  async ({ canvas, canvasElement, globals }: StoryContext) => {
    if (globals.locale !== 'en') return;
    const detail = await canvas.findByRole('region', { name: /^(The cast|So far)$/ });
    const table = canvas.getByRole('region', { name: 'Table' });
    const stackPanel = canvas.getByRole('region', { name: 'Stack' });
    const textsAt = (root: Element, selector: string) => [...root.querySelectorAll(selector)].map(textOf);
    const labels = within(table)
      .getAllByRole('button')
      .map((button) => button.ariaLabel ?? button.querySelector('.spoken')?.textContent);

    if (lit) await expect(canvasElement.querySelector('svg [aria-current]')).toHaveAttribute('data-state', lit);
    let rest = textOf(detail);
    for (const passage of says) {
      await expect(rest).toContain(passage);
      rest = rest.slice(rest.indexOf(passage) + passage.length);
    }
    if (omits) await expect(textOf(detail)).not.toContain(omits);
    if (subtotals) await expect(textsAt(detail, 'tbody td:last-child')).toEqual(subtotals);
    if (stack) await expect(textsAt(stackPanel, 'ol h3')).toEqual(stack);
    for (const passage of onStack) await expect(textOf(stackPanel)).toContain(passage);
    for (const [name, total] of Object.entries(life)) await expect(labels).toContain(`${name}, ${total} life`);
    for (const card of cards) await expect(labels).toContain(card);
    for (const passage of onTable) await expect(textOf(table)).toContain(passage);
  };

/** With mana symbols spelt out. */
function textOf(node: Node): string {
  if (node instanceof HTMLElement && node.role === 'img') return node.ariaLabel ?? '';
  return node.hasChildNodes() ? [...node.childNodes].map(textOf).join('') : (node.textContent ?? '');
}
