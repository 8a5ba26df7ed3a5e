import { useShell } from '../debugger/shell.ts';
import { Walk } from './Walk.tsx';

export default function WalkTool() {
  const { situations, cards, open, show } = useShell();
  return (
    <Walk
      situations={situations}
      cards={cards}
      onOpen={({ scenario }) => open(scenario)}
      onDone={() => show('gallery')}
    />
  );
}
