import type { CardFacts } from '../cards/define.ts';
import { activated, addMana, basic, described, land, putTapped, sacrificeSelf, tapSelf } from '../cards/words/index.ts';
import { searchLibrary, theFound } from '../keywords/index.ts';

export const lands: readonly CardFacts[] = [
  {
    name: 'Evolving Wilds',
    german: 'Sich entfaltende Wildnis',
    type: 'Land',
    abilities: [activated([tapSelf, sacrificeSelf], ...searchLibrary(described(basic, land), putTapped(theFound)))],
  },
  { name: 'Forest', german: 'Wald', type: 'Basic Land — Forest' },
  { name: 'Island', german: 'Insel', type: 'Basic Land — Island' },
  { name: 'Mountain', german: 'Gebirge', type: 'Basic Land — Mountain' },
  { name: 'Plains', german: 'Ebene', type: 'Basic Land — Plains' },
  { name: 'Swamp', german: 'Sumpf', type: 'Basic Land — Swamp' },
  { name: 'Wastes', german: 'Ödnis', type: 'Basic Land', abilities: [activated([tapSelf], addMana('{C}'))] },
];
