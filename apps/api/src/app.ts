import { CATALOG } from '#catalog';
import { DOCUMENTS } from '#documents';
import { LEARNING } from '#learning';
import { ORDERS } from '#orders';
import { OUTREACH } from '#outreach';
import { PEOPLE } from '#people';
import {
  configureHttp,
  createDataSource,
  LeanAdapter,
  Log,
  PLATFORM_ENTITIES,
  PlatformModule,
  type Config,
} from '#platform';
import { REPORTS } from '#reports';
import { SAFETY } from '#safety';
import { Module, type DynamicModule, type INestApplicationContext, type NestApplicationOptions } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { DataSource } from 'typeorm';
import { DemoModule } from './demo/demo.module';
import { MIGRATIONS } from './migrations';

const AREAS = [PEOPLE, CATALOG, ORDERS, LEARNING, DOCUMENTS, SAFETY, OUTREACH, REPORTS];

export const dataSourceFor = (url: string) =>
  createDataSource(url, {
    entities: [...PLATFORM_ENTITIES, ...AREAS.flatMap((area): (new () => object)[] => area.entities)],
    migrations: MIGRATIONS,
  });

@Module({})
class AppModule {}

const appModule = (config: Config, dataSource: DataSource): DynamicModule => ({
  module: AppModule,
  imports: [
    PlatformModule.forRoot(config, dataSource),
    ...AREAS.flatMap((area) => area.modules),
    ...(config.isDemo ? [DemoModule] : []),
  ],
});

const optionsFor = (config: Config): NestApplicationOptions => ({
  logger: new Log(config).forNest(),
  abortOnError: false,
});

/** The HTTP application, not yet listening. Closing it closes the data source. */
export async function createServer(config: Config, dataSource: DataSource): Promise<NestExpressApplication> {
  const app = await NestFactory.create<NestExpressApplication>(appModule(config, dataSource), new LeanAdapter(), {
    ...optionsFor(config),
    bodyParser: false,
    // Areas share prefixes: `/companies/by_mentor` must win over another area's `/companies/:id`.
    routeResolutionStrategy: 'specificity',
  });
  configureHttp(app);
  return app;
}

/** The same services with no HTTP, for the worker and the commands. */
export const createContext = (config: Config, dataSource: DataSource): Promise<INestApplicationContext> =>
  NestFactory.createApplicationContext(appModule(config, dataSource), optionsFor(config));
