import { testQueue } from './queue-contract';
import { useWorld } from './support/world';

describe('the queue on PostgreSQL', () => testQueue(useWorld()));
