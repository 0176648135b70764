import { Handover } from './handover';

export default function MoveAllPage() {
  return <Handover movesAll />;
}
