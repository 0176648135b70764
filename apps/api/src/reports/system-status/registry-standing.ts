import { FrdoDocuments, RegistrySettingsService } from '#documents';
import { Database, SettingsService } from '#platform';
import { addDays } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import type { RegistryFacts } from './judge-registries';

type Counts = Pick<RegistryFacts, 'unsent' | 'late' | 'refused' | 'unconfirmed' | 'awaited' | 'open_tasks'>;

/** Unmarking a protocol does not hide what has already left. */
const COUNTS = `SELECT count(*) FILTER (WHERE record.status IN ('not_sent', 'refused')) AS unsent,
    count(*) FILTER (WHERE record.status = 'not_sent' AND result.checked_on < $1) AS late,
    count(*) FILTER (WHERE record.status = 'refused') AS refused,
    count(*) FILTER (WHERE record.status = 'unconfirmed') AS unconfirmed,
    count(*) FILTER (WHERE record.status NOT IN ('not_sent', 'refused')) AS awaited,
    (SELECT count(*) FROM registry_tasks WHERE done_at IS NULL AND NOT in_house) AS open_tasks
  FROM mintrud_records record
    JOIN protocols protocol ON protocol.id = record.protocol_id
    JOIN protocol_results result ON result.id = record.result_id
  WHERE record.status <> 'registered' AND protocol.trainer_company_id IS NULL
    AND (protocol.to_mintrud OR record.status NOT IN ('not_sent', 'refused'))`;

const total = (days: { count: number }[]) => days.reduce((sum, { count }) => sum + count, 0);

/** What the centre owes the registries. It reads only our own records, and calls neither of them. */
@Injectable()
export class RegistryStanding {
  constructor(
    private readonly db: Database,
    private readonly registries: RegistrySettingsService,
    private readonly frdo: FrdoDocuments,
    private readonly settings: SettingsService,
  ) {}

  async read(): Promise<RegistryFacts> {
    const { mintrud_api_enabled, has_mintrud_api_key, mintrud_target_days } = await this.registries.view();
    const today = await this.settings.today();
    const [counts] = await this.db.sql(COUNTS, [addDays(today, -mintrud_target_days)]);
    const owed = await this.frdo.owedByDay();
    return {
      ...(counts as Counts),
      api_enabled: mintrud_api_enabled,
      has_key: has_mintrud_api_key,
      frdo_due: total(owed),
      frdo_overdue: total(owed.filter(({ due_on }) => due_on < today)),
    };
  }
}
