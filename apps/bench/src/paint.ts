import type { Locator, Page } from '@playwright/test';

/** From the event that the page acts on to the end of the first frame in which the page has changed. */
export async function timeToPaint(
  page: Page,
  actsOn: 'pointerdown' | 'click',
  act: () => Promise<unknown>,
): Promise<number> {
  const watch = await page.evaluateHandle((type) => {
    const { promise, resolve } = Promise.withResolvers<number>();
    const onTouch = ({ timeStamp }: Event) => {
      const changes = new MutationObserver(() => {
        changes.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
      changes.observe(document.body, { subtree: true, childList: true, characterData: true });
    };
    addEventListener(type, onTouch, { once: true, capture: true });
    return { painted: promise };
  }, actsOn);
  await act();
  return watch.evaluate(({ painted }) => painted);
}

export async function timeUntilShown(shown: Locator, work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  await shown.waitFor();
  return performance.now() - start;
}
