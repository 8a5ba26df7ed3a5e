import { starterCards } from '@uhrwerk/engine/starter';
import { gallery } from '@uhrwerk/scenario/gallery';
import { Debugger } from '@uhrwerk/ui';
import type { Handover } from '@uhrwerk/ui/first-look';

export default function FullDebugger(handover: Handover) {
  return <Debugger cards={starterCards} situations={gallery} {...handover} />;
}
