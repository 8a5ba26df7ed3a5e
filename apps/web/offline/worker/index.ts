import { type PrecacheEntry, Serwist } from 'serwist';

declare const self: ServiceWorkerGlobalScope;
declare const FILES: PrecacheEntry[];

// It serves the site's own files, and leaves every other request to the network.
new Serwist({
  precacheEntries: FILES,
  precacheOptions: { ignoreURLParametersMatching: [/./], concurrency: 4 },
  clientsClaim: true,
}).addEventListeners();

/** A page of the earlier version still loads that version's files, so a new one takes over only from a single page. */
async function takeOver(): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1) await self.skipWaiting();
}

self.addEventListener('message', (event) => {
  if (event.data === 'takeOver') event.waitUntil(takeOver());
});
