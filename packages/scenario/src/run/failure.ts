import type { Refusal } from '@uhrwerk/engine';
import type { Path } from '../scenario.ts';

/** Why a scenario did not pass. */
export interface Failure {
  readonly kind:
    | 'setup'
    | 'unknownName'
    | 'expectation'
    | 'refused'
    | 'notRefused'
    | 'unanswered'
    | 'unusedAnswer'
    | 'asked'
    | 'unreachable'
    | 'unautomated'
    | 'crash';
  readonly path: Path;
  /** In English. */
  readonly message: string;
  readonly expected?: unknown;
  readonly actual?: unknown;
  readonly refusal?: Refusal;
}

/** Ends a playback. Its path starts at whatever is being worked on, and grows as it is passed up. */
export class Failed extends Error {
  readonly failure: Failure;

  constructor(kind: Failure['kind'], message: string, details: Partial<Failure> = {}) {
    super(message);
    this.failure = { kind, path: [], message, ...details };
  }
}

/** Ends an action, which the script may have expected. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

/** Ends an unfinished action at the question that it leaves open. */
export class LeftOpen extends Error {}

/** A name fits nothing at the table where it was used. */
export class UnknownName extends Error {
  readonly typed: string;

  constructor(typed: string) {
    super(typed);
    this.typed = typed;
  }
}

export function within<Value>(path: Path, work: () => Value): Value {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof Failed)) throw thrown;
    const { failure } = thrown;
    throw new Failed(failure.kind, failure.message, { ...failure, path: [...path, ...failure.path] });
  }
}

export const didYouMean = ([nearest]: readonly string[]): string => (nearest ? ` Did you mean "${nearest}"?` : '');

export const tooMany = (most: number): string => `There are over ${most} entries here, which is the limit.`;
