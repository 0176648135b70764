import { Handover } from './handover';

export default function MoveSomePage() {
  return <Handover movesAll={false} />;
}
