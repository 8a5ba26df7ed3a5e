export type TableRefusalCode =
  | 'noSuchPlayer'
  | 'notAtThisTable'
  | 'notInGame'
  | 'ownCredit'
  | 'noSuchElimination'
  | 'notInThisFormat'
  | 'tableFull'
  | 'nameTaken'
  | 'unknownCard'
  | 'notATime'
  | 'noReversal'
  | 'buildingUp';
