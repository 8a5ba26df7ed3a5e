import { writeScenario } from '@uhrwerk/scenario/write';
import { BLANK } from '../builder/entries.ts';
import { Drafting, draftOf } from './EditTool.tsx';

export default function BlankTool() {
  return <Drafting first={() => draftOf(writeScenario(BLANK))} />;
}
