import { CompanyDeleting } from '#people';
import { conflict, Database, On, ROW_LOCK } from '#platform';
import { Injectable } from '@nestjs/common';
import { Bid } from './bid.entity';
import { BidsService } from './bids.service';

@Injectable()
export class BidsOfDeletedCompany {
  constructor(
    private readonly db: Database,
    private readonly bids: BidsService,
  ) {}

  /** Money, or training given on credit, keeps a company on record, and with it its documents. Other bids are cancelled. */
  @On(CompanyDeleting)
  async cancelOrVeto({ actor, company }: CompanyDeleting): Promise<void> {
    const bids = await this.db.repo(Bid).find({
      where: [{ company_id: company.id }, { payer_id: company.id }],
      order: { id: 'ASC' },
      lock: { mode: ROW_LOCK },
    });
    const refusal = `Нельзя удалить ${company.name}`;
    const paid = bids.find((bid) => bid.payment_status !== 'unpaid' || bid.on_credit);
    if (paid) throw conflict('company_has_paid_bids', `${refusal}: по заявке № ${paid.id} есть оплата или обучение.`);
    const foreign = bids.find((bid) => bid.company_id !== company.id);
    if (foreign)
      throw conflict('company_is_payer', `${refusal}: это плательщик по заявке № ${foreign.id} другой компании.`);
    for (const bid of bids) if (bid.status !== 'cancelled') await this.bids.cancel(actor, bid.id);
  }
}
