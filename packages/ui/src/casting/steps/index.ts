import type { ComponentType } from 'react';
import type { CastingState } from '../../text/index.ts';
import { AnnouncePanel } from './AnnouncePanel.tsx';
import { CastPanel } from './CastPanel.tsx';
import { ChoosePanel } from './ChoosePanel.tsx';
import { CostPanel } from './CostPanel.tsx';
import { DividePanel } from './DividePanel.tsx';
import { LegalityPanel } from './LegalityPanel.tsx';
import { ManaPanel } from './ManaPanel.tsx';
import { PayPanel } from './PayPanel.tsx';
import { ReversePanel } from './ReversePanel.tsx';
import type { StepProps } from './StepFrame.tsx';
import { TargetsPanel } from './TargetsPanel.tsx';

export const STEP_PANELS: Record<CastingState, ComponentType<StepProps>> = {
  announce: AnnouncePanel,
  choose: ChoosePanel,
  targets: TargetsPanel,
  divide: DividePanel,
  legality: LegalityPanel,
  cost: CostPanel,
  mana: ManaPanel,
  pay: PayPanel,
  cast: CastPanel,
  reverse: ReversePanel,
};
