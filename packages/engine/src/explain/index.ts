export { type Demand, unmetDemands } from './demands.ts';
export { type Stratum, strataOf } from './layers.ts';
export { isOffered, type Rehearsal, rehearse } from './rehearsal.ts';
export { type Obstacle, shieldedTargets, targetObstacle } from './targets.ts';
export { type Miss, type Verdict, verdictsOn } from './triggers.ts';
