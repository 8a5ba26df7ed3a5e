const SEMI_SPACE = '--max-semi-space-size';
const FLAGS = [`${SEMI_SPACE}=8`, '--heap-growing-percent=25', '--no-allocation-site-pretenuring'];

/**
 * V8 lets its heap grow with the machine's memory, and takes each game's actor for long-lived. So bot games fill
 * it with garbage for no gain. Only flags at start-up change that, so this starts the process again in its own place,
 * where the system can do that.
 */
export function restartWithSmallHeap(): void {
  const { execPath, execArgv, argv, env, platform } = process;
  const isSet = [...execArgv, env.NODE_OPTIONS].some((flags) => flags?.includes(SEMI_SPACE));
  if (!isSet && platform !== 'win32') process.execve?.(execPath, [execPath, ...FLAGS, ...execArgv, ...argv.slice(1)]);
}
