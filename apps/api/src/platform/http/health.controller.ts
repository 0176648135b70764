import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Operation } from '../access/operation';
import { Config } from '../config/config';
import { Database } from '../database/database';
import { AppError } from '../errors/app-error';

const Health = z.object({ status: z.literal('ok'), version: z.string() }).meta({ id: 'Health' });

@ApiTags('platform')
@Controller()
export class HealthController {
  constructor(
    private readonly db: Database,
    private readonly config: Config,
  ) {}

  @Get('health')
  @Operation({ summary: 'Answers 200 when the server is ready, 503 otherwise', access: 'public', returns: Health })
  async getHealth() {
    await this.db.sql('SELECT 1').catch(() => {
      throw new AppError(503, 'database_down', 'База данных не отвечает.');
    });
    return { status: 'ok' as const, version: this.config.build.version };
  }
}
