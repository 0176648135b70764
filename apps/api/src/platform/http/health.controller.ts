import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Operation } from '../access/operation';
import { Config } from '../config/config';
import { AppError } from '../errors/app-error';
import { Vitals } from '../monitoring/vitals';

export const LIVENESS_PATH = 'health/live';

const Health = z.object({ status: z.literal('ok'), version: z.string() }).meta({ id: 'Health' });

@ApiTags('platform')
@Controller()
export class HealthController {
  constructor(
    private readonly vitals: Vitals,
    private readonly config: Config,
  ) {}

  @Get('health')
  @Operation({ summary: 'Answers 200 when the server is ready, 503 otherwise', access: 'public', returns: Health })
  async getHealth() {
    if (!(await this.vitals.databaseAnswers())) throw new AppError(503, 'database_down', 'База данных не отвечает.');
    return this.getLiveness();
  }

  @Get(LIVENESS_PATH)
  @Operation({ summary: 'Answers 200 while the process runs, ready or not', access: 'public', returns: Health })
  getLiveness() {
    return Promise.resolve({ status: 'ok' as const, version: this.config.build.version });
  }
}
