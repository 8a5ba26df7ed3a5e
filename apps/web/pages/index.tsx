import { starterCards } from '@uhrwerk/engine/starter';
import { gallery } from '@uhrwerk/scenario/gallery';
import { Debugger } from '@uhrwerk/ui';

export default function Page() {
  return <Debugger cards={starterCards} situations={gallery} />;
}
