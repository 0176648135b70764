import { CurrentActor, Id, Operation, PDF, type Actor } from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { InvoiceView } from './invoice.schemas';
import { InvoicesService } from './invoices.service';

@ApiTags('orders')
@Controller('bids/:id/order')
export class InvoicesController {
  constructor(private readonly invoices: InvoicesService) {}

  @Get()
  @Operation({ summary: "A bid's invoice", access: STAFF_AND_CLIENT, returns: InvoiceView })
  getInvoice(@CurrentActor() actor: Actor, @Id() bidId: number) {
    return this.invoices.describe(actor, bidId);
  }

  @Get('file')
  @Operation({ summary: 'The invoice as a PDF', access: STAFF_AND_CLIENT, returns: PDF })
  downloadInvoice(@CurrentActor() actor: Actor, @Id() bidId: number) {
    return this.invoices.download(actor, bidId);
  }
}
