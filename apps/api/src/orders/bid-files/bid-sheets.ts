import { byLearner, Company, EXPORT_COLUMNS, Learner, LearnersService, Scope, STAFF_TABLE } from '#people';
import type { StaffKey } from '#people';
import {
  conflict,
  writeSpreadsheet,
  writeTemplate,
  type Actor,
  type Download,
  type ExportColumn,
  type TemplateColumn,
} from '#platform';
import { EDUCATION_LEVEL_LABELS, SEX_LABELS } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { Any } from 'typeorm';
import { BasketService } from '../basket/basket.service';
import { Bid } from '../bids/bid.entity';
import { BID_TABLE, COURSE_KEYS } from './bid-table';
import { offerLabel } from './course-matching';
import { Offers } from './offers';

const COURSE_WIDTH = 44;
const SUGGESTED_VALUES = { page: 1, per_page: 200 };

const column = (key: StaffKey, width: number, choices?: string[]): TemplateColumn => ({
  title: STAFF_TABLE.columns[key].title,
  width,
  choices,
});

/** What ФРДО asks of whoever gets a ДПО or a worker's document. */
const CERTIFICATE_COLUMNS = [
  column('birth_date', 16),
  column('sex', 12, Object.values(SEX_LABELS)),
  column('education_level', 30, Object.values(EDUCATION_LEVEL_LABELS)),
  column('citizenship', 16),
];

/** The spreadsheets that the product hands out. Each can be loaded back. */
@Injectable()
export class BidSheets {
  constructor(
    private readonly scope: Scope,
    private readonly offers: Offers,
    private readonly basket: BasketService,
    private readonly learners: LearnersService,
  ) {}

  /** With no company, it is the staff's template for several. */
  async bidTemplate(actor: Actor, companyId: number | null, withCertificates: boolean): Promise<Download> {
    const company = companyId ? await this.scope.get(actor, Company, companyId) : null;
    const choices = (await this.offers.for()).map(offerLabel);
    return writeTemplate(company ? `Шаблон заявки, ${company.name}` : 'Шаблон заявки для нескольких компаний', [
      ...(company ? [] : [{ title: BID_TABLE.columns.company_inn.title, width: 18 }]),
      ...(await this.personColumns(actor, companyId, withCertificates)),
      ...COURSE_KEYS.map((key) => ({ title: BID_TABLE.columns[key].title, width: COURSE_WIDTH, choices })),
    ]);
  }

  /** One row for each vacant place, with its course filled in. */
  async billTemplate(actor: Actor, bidId: number): Promise<Download> {
    const bid = await this.scope.get(actor, Bid, bidId);
    if (bid.status === 'cancelled') throw conflict('bid_cancelled', 'Заявка отменена.');
    const lines = await this.basket.lines(bidId, actor);
    const choices = (await this.offers.for(bid)).map(offerLabel);
    return writeTemplate(
      `Слушатели по заявке № ${bidId}`,
      [
        { title: BID_TABLE.columns.courses.title, width: COURSE_WIDTH, choices },
        ...(await this.personColumns(actor, bid.company_id, true)),
      ],
      lines.flatMap((line) => Array.from({ length: line.vacant_places }, () => [offerLabel(line)])),
    );
  }

  /** One row for each place. Sums are on the invoice. */
  async export(actor: Actor, bidId: number): Promise<Download> {
    await this.scope.get(actor, Bid, bidId);
    const lines = await this.basket.lines(bidId, actor);
    const query = this.scope
      .query(actor, Learner, 'learner')
      .andWhere({ id: Any(lines.flatMap((line) => line.learner_ids)) });
    const learners = await byLearner(query).getMany();
    const places = lines.flatMap((line) => {
      const placed = new Set(line.learner_ids);
      const named: Partial<Learner>[] = learners.filter(({ id }) => placed.has(id));
      return [...named, ...Array.from({ length: line.vacant_places }, () => ({}))].map((card) => ({ line, card }));
    });
    const columns: ExportColumn<(typeof places)[number]>[] = [
      { title: BID_TABLE.columns.courses.title, width: COURSE_WIDTH, value: ({ line }) => offerLabel(line) },
      { title: 'Часов', width: 8, value: ({ line }) => line.hours },
      ...EXPORT_COLUMNS.map((each) => ({ ...each, value: ({ card }: (typeof places)[number]) => each.value(card) })),
    ];
    return writeSpreadsheet(`Заявка № ${bidId}`, columns, places, 'Слушатели');
  }

  private async personColumns(actor: Actor, companyId: number | null, withCertificates: boolean) {
    const inUse = async (key: 'position' | 'department') => {
      const values = companyId ? await this.learners.valuesInUse(actor, companyId, key, SUGGESTED_VALUES) : undefined;
      return column(
        key,
        28,
        values?.items.map(({ name }) => name),
      );
    };
    return [
      column('full_name', 36),
      column('snils', 16),
      await inUse('position'),
      await inUse('department'),
      column('email', 26),
      column('phone', 16),
      ...(withCertificates ? CERTIFICATE_COLUMNS : []),
    ];
  }
}
