import { pathTo } from '@dopusk/roles';
import { Page } from '@dopusk/ui';
import { useNavigate } from 'react-router-dom';
import { CompanyForm } from './company-form';

export default function CompanyCreatePage() {
  const navigate = useNavigate();
  return (
    <Page
      title="Новая компания"
      description="Достаточно названия и ИНН, остальное можно заполнить позже."
      width="narrow"
      back={{ to: pathTo('companyList'), label: 'Компании' }}
    >
      <CompanyForm onDone={({ id }) => navigate(pathTo('companyDetails', { company_id: id }))} />
    </Page>
  );
}
