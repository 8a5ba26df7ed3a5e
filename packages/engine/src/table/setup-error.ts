/** A game can't start like this. It is a fault in the caller's input, so unlike a refusal it has a message. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
  /** Where in the set-up the fault is, such as `['players', 2, 'life']`. */
  readonly path: readonly (string | number)[];

  constructor(message: string, path: readonly (string | number)[] = []) {
    super(message);
    this.path = path;
  }
}
