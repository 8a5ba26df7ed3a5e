export type CombatRefusalCode =
  // Attacking and blocking alike
  | 'notACreature'
  | 'battleInCombat'
  | 'cannotPayToll'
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
  | 'mustBlock'
  | 'mustBeBlocked'
  // Assigning damage
  | 'lethalFirst';
