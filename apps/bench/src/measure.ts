interface Target {
  readonly atMost?: number;
  readonly atLeast?: number;
}

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Prints one line of the benchmark. A missed target fails the run. */
export function report(what: string, value: number, unit: string, { atMost, atLeast }: Target = {}): void {
  const isMissed = !(value <= (atMost ?? value) && value >= (atLeast ?? value));
  const target = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : '';
  const measured = `${figure.format(value).padStart(9)} ${unit.padEnd(8)}`;
  console.log(`  ${what.padEnd(68)}${measured} ${target}${isMissed ? '  MISSED' : ''}`.trimEnd());
  if (isMissed) process.exitCode = 1;
}

/** `share` is from 0 to 1. */
export const percentile = (samples: readonly number[], share: number): number =>
  samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * samples.length) - 1)] ?? Number.NaN;

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);

/** In milliseconds on the clock. */
export function elapsed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** With the CPU-seconds that it took, on all threads. */
export function withCpuTime<Result>(work: () => Result): [Result, number] {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1e6];
}

export const repeated = <Sample>(times: number, sample: (index: number) => Sample): Sample[] =>
  Array.from({ length: times }, (_, index) => sample(index));
