/**
 * Gives as many askers as possible one offer each that fits, by Kuhn's augmenting paths. Earlier askers are served
 * first and never lose out to later ones, and earlier offers are taken first. Returns each offer's asker, or -1.
 */
export function match(askers: number, offers: number, fits: (asker: number, offer: number) => boolean): number[] {
  const takenBy: number[] = [];
  for (let offer = 0; offer < offers; offer++) takenBy.push(-1);
  // An offer that led nowhere stays so until the matching changes.
  let tried: boolean[] = [];
  const serve = (asker: number): boolean => {
    let found = takenBy.findIndex((holder, offer) => holder < 0 && fits(asker, offer));
    for (let offer = 0; found < 0 && offer < offers; offer++) {
      if (tried[offer] || !fits(asker, offer)) continue;
      tried[offer] = true;
      if (serve(takenBy[offer]!)) found = offer;
    }
    if (found >= 0) takenBy[found] = asker;
    return found >= 0;
  };
  for (let asker = 0, served = 0; asker < askers && served < offers; asker++) {
    if (!serve(asker)) continue;
    served++;
    if (tried.length > 0) tried = [];
  }
  return takenBy;
}
