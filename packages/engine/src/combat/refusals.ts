export type CombatRefusalCode =
  // Attacking and blocking alike
  | 'notACreature'
  | 'battleInCombat'
  | 'cannotPayToll'
  | 'notAlone'
  | 'tooMany'
  // Attacking
  | 'defender'
  | 'notAttackable'
  | 'wrongDirection'
  | 'aloneInBuildUp'
  | 'mustAttack'
  // Blocking
  | 'notAttackingYou'
  | 'flying'
  | 'menace'
  | 'numberOfBlockers'
  | 'mustBlock'
  | 'mustBeBlocked'
  // Assigning damage
  | 'lethalFirst';
