import type { Meta, StoryObj } from '@storybook/react-vite';
import { starterCards } from '@uhrwerk/engine/starter';
import { useState } from 'react';
import { shows } from '../stage/shows.ts';
import { Editor } from './Editor.tsx';

export default { title: 'Workbench/Builder and editor' } satisfies Meta;

const BLANK = 'players:\n  - name: Ana\n  - name: Ben\n';
const BUSY = `players:
  - name: Ana
    hand: [Lightning Bolt]
    battlefield:
      - 3 Mountain
      - {card: Grizzly Bears, tapped: true, counters: {+1/+1: 2}}
      - {card: Bonesplitter, attachedTo: Grizzly Bears}
  - name: Ben
    life: 7
    battlefield: [Trinisphere, {card: Treasure, token: true}]
    graveyard: [2 Shock]
`;

function Editing({ first }: { first: string }) {
  const [text, setText] = useState(first);
  return (
    <div style={{ height: 680 }}>
      <Editor text={text} cards={starterCards} onChange={setText} onPlay={() => {}} />
    </div>
  );
}

/** `pressed` are the English names of buttons. */
const editing = (text: string, says: string | RegExp, ...pressed: RegExp[]): StoryObj => ({
  render: () => <Editing first={text} />,
  async play(context) {
    const { canvas, userEvent, globals } = context;
    for (const name of globals.locale === 'en' ? pressed : []) {
      await userEvent.click(canvas.getAllByRole('button', { name })[0] as HTMLElement);
    }
    await shows(says)(context);
  },
});

export const Blank = editing(BLANK, 'Enough lands');
export const BusyTable = editing(BUSY, '→ Grizzly Bears');
export const APermanent = editing(BUSY, 'Summoning sick', /^Grizzly Bears/);
export const AToken = editing(BLANK, 'Add the creature', /^Add a token/);
export const APlayer = editing(BLANK, 'Mana pool', /^More/);
export const UnknownKey = editing(BUSY.replace('life', 'live'), 'Line 9: Unknown key "live"');
export const UnknownCard = editing(BUSY.replace('Bolt', 'Blot'), 'Did you mean "Lightning Bolt"?');
export const ScriptThatNoLongerFits = editing(
  `${BUSY.replace('3 Mountain', 'Mountain')}script:\n  - {cast: Lightning Bolt, targets: [Ben]}\n`,
  'Line 13: The action was refused.',
);
