import type { CastingStep } from '../cards/terms.ts';
import type { CombatRefusalCode } from '../combat/refusals.ts';
import type { EntityId } from '../state/ids.ts';
import type { TableRefusalCode } from '../table/refusals.ts';

/** Why something can't be done. The engine holds no sentences: `@uhrwerk/ui/text` makes them from this. */
export interface Refusal {
  readonly code: RefusalCode;
  /** Of the rule book (`601.2c`) or of Clockwise Magic (`U2`). Empty where the input itself is at fault. */
  readonly rule: string;
  /** Set if a cast or an activation was reversed at this step. */
  readonly step: CastingStep | null;
  /** First what is refused, then what is responsible. */
  readonly objects: readonly EntityId[];
}

export type RefusalCode =
  // The input
  | 'malformed'
  | 'notAsked'
  | 'gameOver'
  | 'noSuchObject'
  | 'notOffered'
  | 'wrongNumber'
  | 'repeated'
  | 'pastLimit'
  // Beginning to cast, activate or play
  | 'notYours'
  | 'wrongZone'
  | 'landIsNoSpell'
  | 'notALand'
  | 'noLandPlayLeft'
  | 'noSuchFace'
  | 'noSuchAbility'
  | 'notYourTurn'
  | 'notMainPhase'
  | 'stackNotEmpty'
  | 'forbidden'
  | 'conditionNotMet'
  | 'alreadyActivated'
  | 'alreadyTapped'
  | 'notTapped'
  | 'summoningSick'
  // Steps 2 to 4
  | 'noSuchAlternative'
  | 'noSuchAdditional'
  | 'wrongModes'
  | 'modeWithoutTarget'
  | 'cannotSplice'
  | 'noX'
  | 'wrongSymbols'
  | 'wrongTargetCount'
  | 'sameTargetTwice'
  | 'wrongKindOfTarget'
  | 'hexproof'
  | 'shroud'
  | 'protection'
  | 'outOfReach'
  | 'wrongTotal'
  | 'emptyShare'
  // Steps 6 to 8
  | 'noManaCost'
  | 'noManaPayment'
  | 'notAManaAbility'
  | 'notEnoughMana'
  | 'notEnoughLife'
  | 'notEnoughCounters'
  | 'notEnoughCards'
  | 'cannotPayWith'
  | 'paidInPart'
  | 'paidTooEarly'
  // Ending a cast without a fault
  | 'cancelled'
  | 'casterLeft'
  | CombatRefusalCode
  | TableRefusalCode;

export function refusal(code: RefusalCode, rule: string, ...objects: EntityId[]): Refusal {
  return { code, rule, step: null, objects };
}
