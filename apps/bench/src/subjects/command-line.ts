import { execFileSync } from 'node:child_process';
import { elapsed, median, repeated, report } from '../measure.ts';
import { inCheckout, uhrwerk } from '../product.ts';

const typical = (work: () => unknown) => median(repeated(11, () => elapsed(work)));
const gallery = inCheckout('packages/scenario/gallery');

report(
  'uhrwerk run on one file, cold',
  typical(() => uhrwerk('run', `${gallery}/01-bolt-under-three-effects.yaml`)),
  'ms',
  { atMost: 300 },
);
report(
  '  of which Node alone',
  typical(() => execFileSync(process.execPath, ['-e', ''])),
  'ms',
);
report(
  'uhrwerk run on the whole gallery',
  typical(() => uhrwerk('run', gallery)),
  'ms',
);
report(
  'uhrwerk chart casting --format svg',
  typical(() => uhrwerk('chart', 'casting', '--format', 'svg')),
  'ms',
);
