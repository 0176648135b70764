import { Redis } from 'ioredis';
import { testQueue } from './queue-contract';
import { canTestRedis, startRedis } from './support/redis';
import { useWorld } from './support/world';

(canTestRedis ? describe : describe.skip)('the queue on Redis', () => {
  let redis;
  const world = useWorld(async () => {
    redis = await startRedis();
    return { env: { REDIS_URL: redis.url } };
  });
  afterAll(() => redis?.stop());

  testQueue(world);

  test('its keys are in Redis', async () => {
    const client = new Redis(redis.url);
    expect(await client.keys('*dopusk*').finally(() => client.disconnect())).not.toEqual([]);
  });
});
