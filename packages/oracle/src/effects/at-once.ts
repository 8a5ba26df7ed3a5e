import type { Effect, Effects } from '@uhrwerk/engine';
import { atOnce } from '@uhrwerk/engine/cards';

const ALONG_WITH_CREATING: readonly Effect['kind'][] = ['create', 'joinAttack', 'remember', 'note', 'may', 'if'];

const withInner = (effects: Effects = []): Effect[] =>
  effects.flatMap((each) => [each, ...('yes' in each ? [...withInner(each.yes), ...withInner(each.no)] : [])]);

/** Tokens that are made for each of several enter together (603.2c, 603.6a). */
export function enteringTogether(loop: Effect & { kind: 'each' }): Effect {
  const kinds = withInner(loop.effects).map(({ kind }) => kind);
  return kinds.includes('create') && kinds.every((kind) => ALONG_WITH_CREATING.includes(kind)) ? atOnce(loop) : loop;
}
