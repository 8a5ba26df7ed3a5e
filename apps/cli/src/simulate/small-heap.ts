const SEMI_SPACE = '--max-semi-space-size';

/**
 * V8 lets its young generation grow with the machine's memory, and bot games fill all of it for no gain. Only a flag
 * at start-up sets that size, so this starts the process again in its own place, where the system can do that.
 */
export function restartWithSmallHeap(): void {
  const isSet = [...process.execArgv, process.env.NODE_OPTIONS].some((flags) => flags?.includes(SEMI_SPACE));
  if (isSet || process.platform === 'win32') return;
  process.execve?.(process.execPath, [
    process.execPath,
    `${SEMI_SPACE}=8`,
    ...process.execArgv,
    ...process.argv.slice(1),
  ]);
}
