/** In milliseconds. Until then the network is left to what the page needs first. */
const HEAD_START = 1_500;

/** Has the site stored for use without a network. A version that was fetched on an earlier visit takes over now. */
export function workOffline(): void {
  if (process.env.NODE_ENV !== 'production') return;
  // Browsers refuse on plain HTTP and where storage is blocked. The site then works as any other page does.
  start().catch(() => {});
}

async function start(): Promise<void> {
  const { serviceWorker } = navigator;
  const { waiting } = (await serviceWorker.getRegistration()) ?? {};
  if (waiting && serviceWorker.controller) {
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    waiting.postMessage('takeOver');
  }
  await new Promise((resolve) => setTimeout(resolve, HEAD_START));
  await serviceWorker.register('sw.js');
}
