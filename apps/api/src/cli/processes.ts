import {
  BlobStore,
  clearOldScratch,
  Clock,
  connect,
  Heartbeat,
  heavyWork,
  HOUR,
  JobWorker,
  keepSheetReaderReady,
  Log,
  Monitor,
  requireMigrated,
  requireStore,
  SetupError,
  type Config,
} from '#platform';
import type { INestApplication, INestApplicationContext } from '@nestjs/common';
import type { DataSource } from 'typeorm';
import { createContext, createServer, dataSourceFor } from '../app';
import { drainOnClose } from './draining';
import { keepHeapSmall, yieldToServer } from './tuning';

export async function openDatabase(config: Config): Promise<DataSource> {
  const dataSource = await connect(dataSourceFor(config.env.DATABASE_URL));
  await requireMigrated(dataSource);
  return dataSource;
}

async function prepareFiles(app: INestApplicationContext, config: Config): Promise<void> {
  await requireStore(app.get(BlobStore), app.get(Log));
  await clearOldScratch(config, app.get(Clock).now());
}

export async function startServer(config: Config): Promise<INestApplication> {
  keepHeapSmall();
  const { PORT, HOST } = config.env;
  const app = await createServer(config, await openDatabase(config));
  await prepareFiles(app, config);
  // Node's own five minutes are too few to upload a video or a SCORM package.
  app.getHttpServer().requestTimeout = HOUR;
  drainOnClose(app.getHttpServer());
  await app.listen(PORT, HOST).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'EADDRINUSE' ? new SetupError(`Порт ${PORT} занят. Укажите другой в переменной PORT.`) : error;
  });
  await app.get(Monitor).listen('server');
  app.get(Log).info('server started', { host: HOST, port: PORT });
  return app;
}

export async function startWorker(config: Config): Promise<INestApplicationContext> {
  const app = await createContext(config, await openDatabase(config));
  await prepareFiles(app, config);
  await app.get(Monitor).listen('worker');
  yieldToServer(config.env.WORKER_NICENESS);
  // Background drawing takes one thread at most, which leaves the other to those who wait.
  heavyWork.resize({ maxThreads: 2 });
  await keepSheetReaderReady();
  await app.get(JobWorker).start();
  await app.get(Heartbeat).start();
  app.get(Log).info('worker started', { queue: config.env.REDIS_URL ? 'redis' : 'postgres' });
  return app;
}
