import type { Company } from '#people';
import { meansBlank, withoutNumberFormat, type TableRecord } from '#platform';
import type { BidKey } from './bid-table';
import type { CellFault } from './wanted-courses';

type Cells = TableRecord<BidKey>['cells'];

/** A numeric cell has lost its leading zeros. Forms also write «ИНН / КПП» in one cell. */
export function innAndKpp({ company_inn = '', company_kpp }: Cells): { inn?: string; kpp?: string } {
  const [inn, kppBeside] = company_inn
    .split('/')
    .map((part) => (meansBlank(part.trim()) ? '' : withoutNumberFormat(part.replace(/^ИНН|\s/gi, ''))));
  const kpp = company_kpp ? withoutNumberFormat(company_kpp) : kppBeside;
  return {
    inn: inn ? inn.padStart(inn.length > 10 ? 12 : 10, '0').slice(0, 30) : undefined,
    kpp: kpp ? kpp.toUpperCase().padStart(9, '0').slice(0, 30) : undefined,
  };
}

const fault = (message: string): CellFault => ({ key: 'company_inn', message });

/** In one company's file an ИНН is only checked, so that nobody is hired into the wrong company. */
export function sameEmployer(company: Company, cells: Cells): Company | CellFault {
  const { inn } = innAndKpp(cells);
  return !inn || inn === company.inn ? company : fault(`Это ИНН другой компании, а заявка — для ${company.name}.`);
}

export function employerByInn(byInn: Map<string | null, Company[]>, cells: Cells): Company | CellFault {
  const { inn, kpp } = innAndKpp(cells);
  if (!inn) return fault('Не указан ИНН работодателя.');
  const branches = byInn.get(inn) ?? [];
  const exact = branches.filter((company) => company.kpp === kpp);
  const [only, rival] = exact.length > 0 ? exact : branches.filter((company) => !kpp || !company.kpp);
  if (rival) return fault(`С ИНН ${inn} есть несколько филиалов. Добавьте столбец «КПП».`);
  const wanted = branches.length > 0 ? `ИНН ${inn} и КПП ${kpp}` : `ИНН ${inn}`;
  return only ?? fault(`Среди ваших компаний нет компании с ${wanted}. Сначала добавьте её.`);
}
