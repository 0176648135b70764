import { AccountsService } from '#people';
import {
  Handles,
  JobKind,
  SpreadsheetImports,
  type Actor,
  type ImportOptions,
  type ImportPlan,
  type JobRun,
  type RowError,
  type Table,
} from '#platform';
import { fullName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { reporterFor } from '../../registries/reporters';
import { Matcher, protocolKey } from '../matching';
import { MintrudEntries } from '../mintrud-entries';
import type { MintrudEntry } from '../mintrud-entry';
import { MintrudLedger } from '../mintrud-ledger';
import { CabinetPreview } from '../mintrud.schemas';
import { CABINET_TABLE, readCabinetRow, type CabinetKey, type CabinetRow, type CellFault } from './cabinet-table';

const IMPORT_NUMBERS = new JobKind<ImportOptions & { user_id: number }>('import-mintrud-numbers');

const MOST_PREVIEWED = 500;

function conflictOf(row: CabinetRow, entry: MintrudEntry, known: string | null): CellFault | undefined {
  const who = fullName(entry.person);
  if (row.passed !== undefined && row.passed !== entry.person.passed)
    return { key: 'result', message: `${who}: результат в реестре не тот, что в протоколе.` };
  if (known && known !== row.registry_number)
    return {
      key: 'registry_number',
      message: `${who}: у записи уже есть номер ${known}. Возможно, в реестре она дважды.`,
    };
  return undefined;
}

function whyPassedOver({ name, snils, registry_number, protocol_number, program_id }: CabinetRow): string {
  const why = !registry_number
    ? 'нет номера в реестре'
    : program_id === 0
      ? 'незнакомая программа'
      : 'такой записи у нас нет';
  return `${name || snils || 'Без имени'}, протокол № ${protocol_number}: ${why}`.slice(0, 300);
}

/** Takes registry numbers from the cabinet's export. It may hold years of records that are not ours; those are passed over. */
@Injectable()
export class CabinetImport {
  constructor(
    private readonly accounts: AccountsService,
    private readonly entries: MintrudEntries,
    private readonly ledger: MintrudLedger,
    private readonly imports: SpreadsheetImports,
  ) {}

  start(actor: Actor, file: Buffer, options: ImportOptions) {
    return this.imports.start(actor, IMPORT_NUMBERS, { ...options, user_id: actor.user_id }, file);
  }

  async preview(actor: Actor, jobId: number) {
    return CabinetPreview.parse(await this.imports.preview(actor, jobId, IMPORT_NUMBERS, {}));
  }

  @Handles(IMPORT_NUMBERS)
  run(job: typeof IMPORT_NUMBERS.payload, run: JobRun) {
    return this.imports.run(run, job, CABINET_TABLE, async (table) => {
      const actor = await reporterFor(this.accounts, job.user_id);
      return this.ledger.exclusively(() => this.plan(actor, table));
    });
  }

  private async plan(actor: Actor, table: Table<CabinetKey>): Promise<ImportPlan> {
    const matcher = new Matcher(await this.entriesNamedIn(actor, table));
    const matched = new Map<MintrudEntry, CabinetRow & { row: number }>();
    const passedOver: { row: number; text: string }[] = [];
    const errors: RowError[] = [];
    let unchanged = 0;
    for (const record of table.records) {
      const refuse = ({ key, message }: CellFault) => errors.push(table.errorAt(record.row, key, message));
      const read = readCabinetRow(record);
      if ('message' in read) {
        refuse(read);
        continue;
      }
      const [entry, rival] = read.registry_number ? matcher.find(read) : [];
      const known = entry && (entry.registry_number ?? matched.get(entry)?.registry_number ?? null);
      const fault = entry && conflictOf(read, entry, known ?? null);
      if (!entry) passedOver.push({ row: record.row, text: whyPassedOver(read) });
      else if (rival)
        refuse({
          key: 'program',
          message: `${fullName(entry.person)}: подходит несколько записей. Нужны программа и ИНН работодателя.`,
        });
      else if (fault) refuse(fault);
      else if (known) unchanged += 1;
      else matched.set(entry, { ...read, row: record.row });
    }
    const matches = [...matched].map(
      ([{ id, person, protocol_number, program_id }, { row, registry_number, set_id }]) => ({
        found: { id, registry_number, set_id },
        shown: { row, learner_name: fullName(person), protocol_number, program_id, registry_number },
      }),
    );
    return {
      result: { created: 0, updated: matches.length, unchanged, errors },
      details: {
        matches: matches.slice(0, MOST_PREVIEWED).map(({ shown }) => shown),
        passed_over: passedOver.slice(0, MOST_PREVIEWED),
        passed_over_count: passedOver.length,
      },
      write: async () => {
        await this.ledger.register(matches.map(({ found }) => found));
        await this.ledger.log(actor, 'registered_in_mintrud', [...matched.keys()]);
      },
    };
  }

  private async entriesNamedIn(actor: Actor, { records }: Table<CabinetKey>): Promise<MintrudEntry[]> {
    const named = new Set(records.map(({ cells }) => protocolKey(cells.protocol_number ?? '')));
    const protocols = await this.entries
      .reportable(actor)
      .innerJoin('record.protocol', 'protocol')
      .select('protocol.id', 'id')
      .addSelect('protocol.protocol_number', 'number')
      .groupBy('protocol.id')
      .getRawMany<{ id: number; number: string }>();
    const ids = protocols.filter(({ number }) => named.has(protocolKey(number))).map(({ id }) => id);
    return this.entries.load(this.entries.reportable(actor).andWhere('record.protocol_id = ANY(:ids)', { ids }));
  }
}
