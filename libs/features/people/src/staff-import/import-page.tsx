import { useUploadLearnersMutation } from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { useRouteIds } from '@dopusk/shell';
import { CompanyImportPage } from '../companies/company-import-page';
import { StaffOutcome } from './import-outcome';

export default function ImportPage() {
  const { company_id } = useRouteIds<'learnersImport'>();
  const [upload] = useUploadLearnersMutation();
  return (
    <CompanyImportPage
      companyId={company_id}
      title="Загрузка списка сотрудников"
      back={{ to: pathTo('companyEmployees', { company_id }), label: 'Сотрудники' }}
      intro={{
        title: 'Подойдёт список, который у вас уже есть',
        description:
          'Выгрузка из 1С, заявка или своя таблица: шаблон не нужен, обязательны только фамилия и имя. Сначала мы покажем, что изменится.',
      }}
      progress={{ checking: 'Проверяем список', loading: 'Загружаем сотрудников' }}
      start={({ file, ...options }) => upload({ id: company_id, body: { learners_file: file, ...options } }).unwrap()}
    >
      {(outcome) => <StaffOutcome key={outcome.job.id} companyId={company_id} {...outcome} />}
    </CompanyImportPage>
  );
}
