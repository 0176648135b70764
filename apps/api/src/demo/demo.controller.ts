import { Operation } from '#platform';
import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { DEMO_ACCOUNTS } from './demo-accounts';
import { DemoMark } from './demo-mark';

const DemoView = z
  .object({
    accounts: z.array(z.object({ name: z.string(), login: z.string(), password: z.string(), title: z.string() })),
    samples: z.record(z.string(), z.union([z.int(), z.string()])).describe('A value for each parameter of a page path'),
  })
  .meta({ id: 'Demo' });

@ApiTags('session')
@Controller('demo')
export class DemoController {
  constructor(private readonly mark: DemoMark) {}

  @Get()
  @Operation({
    summary: "The demo's accounts and sample ids; absent in production",
    access: 'public',
    returns: DemoView,
  })
  async getDemo() {
    return { accounts: DEMO_ACCOUNTS, samples: (await this.mark.read()) ?? {} };
  }
}
