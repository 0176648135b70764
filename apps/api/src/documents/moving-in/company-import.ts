import { checkBankKeys, CompaniesService, Company, kindOf, Manager } from '#people';
import {
  AppError,
  Audit,
  Bulk,
  Database,
  field,
  legalFields,
  readCode,
  withoutNumberFormat,
  type Actor,
  type ImportPlan,
  type Table,
} from '#platform';
import { hasRole } from '@dopusk/roles';
import { foldText, normalizePhone, shortName } from '@dopusk/ru';
import { Injectable } from '@nestjs/common';
import { StoredCompanies } from './company-matching';
import { COMPANY_TABLE, type CompanyKey } from './company-table';
import { MOST_SHOWN } from './moving-in.schemas';
import { restoreInn, RowReader, withSeparateKpp } from './row-reader';

type Detail = Exclude<CompanyKey, 'manager'>;
type Values = Partial<Record<Detail, string>>;

interface Step {
  row: number;
  values: Values;
  manager_id?: number;
  stored?: Company;
}

const SCHEMAS = {
  ...legalFields,
  name: field.text('Название', 300),
  postal_address: field.text('Почтовый адрес', 500),
  email: field.email(),
  phone: field.phone(),
};

/** A card has one phone and one address; of several in a cell, the first is taken. */
const TIDY: Partial<Record<Detail, (cell: string) => string>> = {
  inn: restoreInn,
  kpp: (cell) => withoutNumberFormat(cell).replace(/^\d{7,8}$/, (digits) => digits.padStart(9, '0')),
  bik: (cell) => readCode(cell, 9),
  ogrn: withoutNumberFormat,
  phone: (cell) => normalizePhone(withoutNumberFormat(cell)) ?? cell.split(/[,;/\n]|доб/i)[0] ?? cell,
  email: (cell) => cell.split(/[,;\s]+/).find((part) => part.includes('@')) ?? cell,
};

function readValues(reader: RowReader<CompanyKey>): Values {
  const values: Values = {};
  for (const key of Object.keys(SCHEMAS) as Detail[]) {
    const value = reader.read(key, SCHEMAS[key], TIDY[key]);
    if (value) values[key] = value;
  }
  if (!reader.cell('inn')) reader.refuse('inn', 'Не указан ИНН.');
  if (!reader.cell('name') && !reader.cell('full_name')) reader.refuse(['name', 'full_name'], 'Не указано название.');
  return values;
}

function checkAccounts(reader: RowReader<CompanyKey>, details: Parameters<typeof checkBankKeys>[0]): void {
  try {
    checkBankKeys(details);
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    reader.refuse(Object.keys(error.messages) as CompanyKey[], error.message);
  }
}

const spelling = (name: string) => foldText(name).replace(/[\s.]/g, '');

function findManager(reader: RowReader<CompanyKey>, managers: Manager[]): number | undefined {
  const cell = reader.cell('manager');
  if (!cell) return undefined;
  const [only, other] = managers.filter(({ user: { name, email, login } }) =>
    [name, shortName(name), email, login].some((known) => known && spelling(known) === spelling(cell)),
  );
  if (only && !other) return only.id;
  return reader.refuse(
    'manager',
    only
      ? 'Так зовут нескольких менеджеров. Укажите почту.'
      : 'Такого менеджера нет. Добавьте его или не загружайте этот столбец.',
  );
}

const changedIn = ({ values, stored, manager_id }: Step): CompanyKey[] => [
  ...(Object.keys(values) as Detail[]).filter((key) => values[key] !== stored?.[key]),
  ...(manager_id && manager_id !== stored?.manager_id ? (['manager'] as const) : []),
];

/** What a list of customers does to the companies. A blank cell erases nothing. */
@Injectable()
export class CompanyImport {
  constructor(
    private readonly db: Database,
    private readonly bulk: Bulk,
    private readonly companies: CompaniesService,
    private readonly audit: Audit,
  ) {}

  async plan(actor: Actor, table: Table<CompanyKey>): Promise<ImportPlan> {
    const managers = (await this.db.repo(Manager).find({ relations: { user: true } })).filter(
      ({ user }) => user.active && hasRole(user, ['manager', 'mentor']),
    );
    const readers = table.records.map((record) => new RowReader(table, withSeparateKpp(record)));
    const rows = readers.map((reader) => ({ reader, values: readValues(reader) }));
    const known = new StoredCompanies(
      await this.db.repo(Company).find(),
      rows.map(({ values }) => values),
    );
    const steps = new Map<Company | string, Step>();
    let repeats = 0;
    for (const { reader, values } of rows) {
      const [only, rival] = known.fitting(values);
      const stored = rival ? reader.refuse('kpp', 'С этим ИНН есть несколько компаний. Укажите КПП.') : only;
      const step = { row: reader.row, values, stored, manager_id: findManager(reader, managers) };
      checkAccounts(reader, { ...stored, ...values });
      if (reader.errors.length > 0) continue;
      const identity = stored ?? `${values.inn}/${values.kpp}`;
      const earlier = steps.get(identity);
      if (!earlier) steps.set(identity, step);
      else if (JSON.stringify(earlier.values) === JSON.stringify(values)) repeats += 1;
      else reader.refuse('inn', `Эта компания уже есть в строке ${earlier.row} с другими данными.`);
    }

    const changing = [...steps.values()].filter((step) => changedIn(step).length > 0);
    const updated = changing.filter(({ stored }) => stored).length;
    return {
      result: {
        created: changing.length - updated,
        updated,
        unchanged: steps.size - changing.length + repeats,
        errors: readers.flatMap(({ errors }) => errors),
      },
      details: {
        companies: changing.slice(0, MOST_SHOWN).map((step) => ({
          row: step.row,
          name: step.values.name ?? step.values.full_name,
          inn: step.values.inn,
          changes: step.stored ? changedIn(step).map((key) => COMPANY_TABLE.columns[key].title) : null,
        })),
      },
      write: async () => {
        await this.update(actor, changing);
        await this.create(
          actor,
          changing.filter(({ stored }) => !stored),
        );
      },
    };
  }

  private async update(actor: Actor, steps: Step[]): Promise<void> {
    const edits = [];
    for (const { stored, values, manager_id } of steps) {
      if (!stored) continue;
      // A private person's own learner has to follow, which only the service sees to.
      if (stored.kind === 'person') Object.assign(stored, await this.companies.update(actor, stored.id, values));
      const wanted = Object.entries({ ...values, manager_id: manager_id ?? stored.manager_id });
      const changes = wanted.filter(([name, value]) => value !== stored[name as keyof Company]);
      if (changes.length > 0) edits.push({ id: stored.id, changes: Object.fromEntries(changes) });
    }
    await this.bulk.update(
      Company,
      edits.map(({ id, changes }) => ({ ...changes, id })),
    );
    const entries = edits.map(({ id, changes }) => ({ id, details: { fields: Object.keys(changes) } }));
    await this.audit.recordEach(actor, 'updated', Company, entries);
  }

  private async create(actor: Actor, steps: Step[]): Promise<void> {
    const companies = steps.map(({ values, manager_id }) => ({
      ...values,
      name: values.name ?? values.full_name,
      kind: kindOf(undefined, values.inn),
      manager_id,
    }));
    const ids = await this.bulk.insert(Company, companies);
    await this.audit.recordEach(
      actor,
      'created',
      Company,
      ids.map((id) => ({ id })),
    );
  }
}
