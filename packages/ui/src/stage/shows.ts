import type { StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';

/** A `play` that insists on a part of what the story says in English. */
export const shows =
  (text: string | RegExp): NonNullable<StoryObj['play']> =>
  async ({ canvasElement, globals }) => {
    if (globals.locale === 'en')
      await waitFor(() => expect(canvasElement).toHaveTextContent(text), { timeout: 10_000 });
  };
