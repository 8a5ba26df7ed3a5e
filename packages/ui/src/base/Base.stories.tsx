import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import { Mana, WithMana } from './Mana.tsx';
import { Panel } from './Panel.tsx';
import { Rule } from './Rule.tsx';
import { Segmented } from './Segmented.tsx';

export default { title: 'Basics' } satisfies Meta;

export const Buttons: StoryObj = {
  render: () => (
    <>
      <Button tone="primary">Primary</Button> <Button>Plain</Button> <Button tone="quiet">Quiet</Button>{' '}
      <Button aria-pressed>Pressed</Button> <Button disabled>Disabled</Button>
    </>
  ),
};

export const ManaSymbols: StoryObj = {
  render: () => <Mana symbols="{X}{12}{W}{U}{B}{R}{G}{C}{R/W}{2/R}{B/P}{T}{Q}" />,
};

export const PanelWithARule: StoryObj = {
  render: () => (
    <Panel title="Total costs" tools={<Rule rule="601.2f" />}>
      <p style={{ padding: 12 }}>
        <WithMana>{'Locked in: {2}{R}.'}</WithMana>
      </p>
    </Panel>
  ),
};

export const OneOfAFew: StoryObj = {
  render: function Speed() {
    const [value, setValue] = useState('click');
    return (
      <Segmented
        label="Speed"
        value={value}
        options={[
          ['click', 'One click'],
          ['step', 'Step'],
        ]}
        onChange={setValue}
      />
    );
  },
};

export const ADialog: StoryObj = {
  render: function Opener() {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <Button onClick={() => setOpen(true)}>Open</Button>
        {isOpen && (
          <Dialog title="A dialog" onClose={() => setOpen(false)}>
            Escape closes it, and so does a click beside it.
          </Dialog>
        )}
      </>
    );
  },
};
