import { Company, Scope } from '#people';
import { Database, invalid, SettingsService, writeSpreadsheet, type Actor, type Download, type Row } from '#platform';
import { can, MAX_SPREADSHEET_ROWS } from '@dopusk/roles';
import { formatPeriod } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { ObjectLiteral, ObjectType, SelectQueryBuilder } from 'typeorm';
import { Act } from '../acts/act.entity';
import { Bid } from '../bids/bid.entity';
import { Invoice } from '../invoices/invoice.entity';
import { Payment } from '../payments/payment.entity';
import { periodOf, type RegisterQuery } from './accounting.schemas';
import { COUNTERPARTY_COLUMNS, paperColumns, PAYMENT_COLUMNS } from './register-columns';

const TITLES = { counterparties: 'Контрагенты', invoices: 'Счета', acts: 'Акты', payments: 'Платежи' };

async function rowsOf<Item extends ObjectLiteral>(query: SelectQueryBuilder<Item>): Promise<Item[]> {
  if ((await query.getCount()) > MAX_SPREADSHEET_ROWS)
    throw invalid(
      'to',
      'too_many_rows',
      `За этот период больше ${MAX_SPREADSHEET_ROWS} строк. Возьмите период короче.`,
    );
  return query.addOrderBy(`${query.alias}.id`).getMany();
}

@Injectable()
export class Registers {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
    private readonly settings: SettingsService,
  ) {}

  async export(actor: Actor, { register, ...wanted }: RegisterQuery): Promise<Download> {
    const period = periodOf(wanted, await this.settings.today());
    const [sheet, name] = [TITLES[register], `${TITLES[register]} за ${formatPeriod(period.from, period.to)}`];
    // The centre's books keep the voided invoices and returned payments of a deleted company.
    const visible = <Item extends Row>(entity: ObjectType<Item>, alias: string) =>
      can(actor, 'accessAllBids') ? this.db.query(entity, alias).withDeleted() : this.scope.query(actor, entity, alias);
    const bids = visible(Bid, 'bid');
    const dated = <Item extends ObjectLiteral>(entity: ObjectType<Item>, date: string) =>
      this.db
        .query(entity, 'item')
        .andWhere(`item.bid_id IN (${bids.clone().select('bid.id').getQuery()})`, bids.getParameters())
        .andWhere(`item.${date} BETWEEN :from AND :to`, period)
        .orderBy(`item.${date}`);

    if (register === 'payments') {
      const payments = dated(Payment, 'paid_on')
        .withDeleted()
        .innerJoinAndSelect('item.bid', 'paid')
        .innerJoinAndSelect('paid.payer', 'payer')
        .andWhere('item.undone_at IS NULL');
      return writeSpreadsheet(name, PAYMENT_COLUMNS, await rowsOf(payments), sheet);
    }
    if (register === 'counterparties') {
      const active = bids.select('bid.payer_id').andWhere(`bid.id IN (
        SELECT bid_id FROM invoices WHERE issued_on BETWEEN :from AND :to
        UNION SELECT bid_id FROM acts WHERE issued_on BETWEEN :from AND :to
        UNION SELECT bid_id FROM payments WHERE paid_on BETWEEN :from AND :to AND undone_at IS NULL)`);
      const payers = visible(Company, 'payer')
        .andWhere(`payer.id IN (${active.getQuery()})`, period)
        .orderBy('payer.name');
      return writeSpreadsheet(name, COUNTERPARTY_COLUMNS, await rowsOf(payers), sheet);
    }
    const papers = await rowsOf(dated<Invoice | Act>(register === 'acts' ? Act : Invoice, 'issued_on'));
    return writeSpreadsheet(name, paperColumns(await this.settings.timeZone()), papers, sheet);
  }
}
