import { cached } from '../mana/cached.ts';
import type { ObjectId } from '../state/ids.ts';

const namesGranter = cached((words: object): boolean => JSON.stringify(words).includes('"granter"'));

/** 201.5a: in the abilities that these words give to another object, the name of `id` stands for it alone. */
export const grantedBy = <Words extends object>(id: ObjectId, words: Words): Words =>
  namesGranter(words)
    ? JSON.parse(JSON.stringify(words), (_, value) => (value === 'granter' ? { kind: 'exactly', id } : value))
    : words;
