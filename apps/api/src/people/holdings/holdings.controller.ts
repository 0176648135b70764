import { CurrentActor, field, Id, Operation, type Actor } from '#platform';
import { STAFF } from '@dopusk/roles';
import { Body, Controller, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { CompaniesService } from '../companies/companies.service';
import { CompanyView } from '../companies/company.schemas';
import { HoldingsService } from './holdings.service';

const ToHolding = z
  .object({ holding_id: field.optional(field.id('Холдинг')), name: field.optional(field.text('Название холдинга')) })
  .meta({ id: 'ToHolding' });

@ApiTags('people')
@Controller()
export class HoldingsController {
  constructor(
    private readonly holdings: HoldingsService,
    private readonly companies: CompaniesService,
  ) {}

  @Put('companies/:id/to_holding')
  @Operation({ summary: 'Join the holding `holding_id`, or else found a new one', access: STAFF, returns: CompanyView })
  async moveToHolding(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: ToHolding }) input: z.output<typeof ToHolding>,
  ) {
    if (input.holding_id) await this.holdings.join(actor, id, input.holding_id);
    else await this.holdings.found(actor, id, input.name);
    return this.companies.describe(actor, id);
  }
}
