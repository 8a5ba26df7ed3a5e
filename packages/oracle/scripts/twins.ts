// node packages/oracle/scripts/twins.ts POOL
//
// Each starter card must come out the same as the real card of its name does from the compiler.
import { isDeepStrictEqual } from 'node:util';
import type { Card } from '@uhrwerk/engine/cards';
import { starterCardList } from '@uhrwerk/engine/starter';
import { compileCard } from '../src/compile.ts';
import { namesGivenIn, rewritten } from '../src/language/index.ts';
import { readPool } from './pool.ts';
import { shorthand } from './shorthand.ts';

/** Which names a card gives to what it finds is up to its author. */
function anonymous({ faces, layout, unread }: Card): unknown {
  const names = [...new Set(namesGivenIn(faces))];
  const renamed = rewritten(faces, (value) =>
    names.includes(value as string) ? `#${names.indexOf(value as string)}` : undefined,
  );
  return JSON.parse(JSON.stringify({ faces: renamed, layout, unread }));
}

const records = new Map(readPool(process.argv[2] ?? '').map((record) => [record.name, record]));
let differing = 0;
for (const card of starterCardList) {
  const record = records.get(card.name);
  const twin = record && compileCard(record);
  if (twin && isDeepStrictEqual(anonymous(twin), anonymous(card))) continue;
  differing++;
  const text = (each: Card | undefined) =>
    each && shorthand([...each.faces.map(({ abilities }) => abilities), ...each.unread]);
  console.log(`${card.name}\n  starter:  ${text(card)}\n  compiled: ${text(twin)}`);
}
console.log(`twins: ${starterCardList.length - differing} passed, ${differing} failed`);
process.exitCode = differing > 0 ? 1 : 0;
