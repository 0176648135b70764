import { Company, Scope } from '#people';
import { Clock, invalid, SettingsService, type Actor } from '#platform';
import {
  dateInZone,
  lastMonths,
  isTooLong,
  MAX_PERIOD_YEARS,
  periodBefore,
  shiftByMonths,
  type DateRange,
} from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { CompanyFilters, TrendQuery } from './stats.schemas';

/** What a request is about. */
export interface Selection {
  /** The parameters of every fact's SQL, besides a period. */
  within: { companies: number[]; zone: string };
  period: DateRange;
  previous_period: DateRange | null;
}

function comparedWith(period: DateRange, compare: TrendQuery['compare']): DateRange | null {
  if (compare === 'none') return null;
  return compare === 'year' ? shiftByMonths(period, -12) : periodBefore(period);
}

@Injectable()
export class Selections {
  constructor(
    private readonly scope: Scope,
    private readonly settings: SettingsService,
    private readonly clock: Clock,
  ) {}

  async of(actor: Actor, wish: Partial<TrendQuery>): Promise<Selection> {
    const zone = await this.settings.timeZone();
    const to = wish.to ?? dateInZone(this.clock.now(), zone);
    const period = { from: wish.from ?? lastMonths(to, 12).from, to };
    if (period.from > to) throw invalid('to', 'period_reversed', 'Конец периода не может быть раньше его начала.');
    if (isTooLong(period))
      throw invalid('from', 'period_too_long', `Выберите период не длиннее ${MAX_PERIOD_YEARS} лет.`);
    return {
      within: { companies: await this.companies(actor, wish), zone },
      period,
      previous_period: comparedWith(period, wish.compare ?? 'none'),
    };
  }

  private async companies(actor: Actor, { company_id, manager_id, mentor_id }: CompanyFilters): Promise<number[]> {
    const query = this.scope.query(actor, Company, 'company').select('company.id', 'id');
    if (company_id) query.andWhere({ id: company_id });
    if (manager_id) query.andWhere({ manager_id });
    if (mentor_id)
      query.andWhere('company.manager_id IN (SELECT id FROM managers WHERE :mentor_id IN (id, parent_id))', {
        mentor_id,
      });
    return (await query.getRawMany<{ id: number }>()).map(({ id }) => id);
  }
}
