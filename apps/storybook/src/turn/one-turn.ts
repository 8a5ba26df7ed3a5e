import { range, type Situation, switchedOn } from '../bench/stories.tsx';

interface Args {
  Vortex: boolean;
  firstStrike: boolean;
  block: boolean;
  cardsInHand: number;
}

/** A turn of Ana's with something to see in each step. */
export const oneTurn: Situation<Args> = {
  args: { Vortex: true, firstStrike: true, block: true, cardsInHand: 8 },
  argTypes: { cardsInHand: range(1, 10) },
  scenario: ({ Vortex, firstStrike, block, cardsInHand }) => {
    const second = firstStrike ? 'Youthful Knight' : 'Savannah Lions';
    return {
      turn: { player: 'Ben', step: 'end' },
      players: [
        {
          name: 'Ana',
          hand: [`${cardsInHand} Island`],
          library: ['10 Forest'],
          battlefield: [{ card: 'Hill Giant', tapped: true }, second],
        },
        { name: 'Ben', battlefield: ['Grizzly Bears', ...switchedOn({ 'Sulfuric Vortex': Vortex })] },
      ],
      script: [
        { advance: { player: 'Ana', step: 'main1' } },
        { attack: { 'Hill Giant': 'Ben', [second]: 'Ben' } },
        ...(block ? [{ block: { 'Grizzly Bears': 'Hill Giant' } }] : []),
        { advance: { step: 'main2' } },
        { play: 'Forest' },
        { advance: { player: 'Ben', step: 'upkeep' } },
      ],
    };
  },
};
