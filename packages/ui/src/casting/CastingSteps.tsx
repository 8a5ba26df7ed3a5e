import { useState } from 'react';
import type { CastingState } from '../text/index.ts';
import styles from './CastingSteps.module.css';
import type { Cast } from './cast.ts';
import { StepBar } from './StepBar.tsx';
import { STEP_PANELS } from './steps/index.ts';

/** The bar and one step's panel: the current step's, until another is chosen. */
export function CastingSteps({ cast }: { cast: Cast | null }) {
  const [choice, choose] = useState<{ cast: Cast | null; state: CastingState }>();
  const selected = choice?.cast === cast ? choice.state : (cast?.refused?.state ?? cast?.current ?? 'announce');
  const StepPanel = STEP_PANELS[selected];
  return (
    <>
      <StepBar cast={cast} selected={selected} onSelect={(state) => choose({ cast, state })} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className={styles.panel} tabIndex={0}>
        <StepPanel cast={cast} />
      </div>
    </>
  );
}
