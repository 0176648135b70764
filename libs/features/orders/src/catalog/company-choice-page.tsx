import { CompanyPicker } from '@dopusk/people';
import { pathTo } from '@dopusk/roles';
import { useCan, useUser } from '@dopusk/shell';
import { LinkButton, Page, Panel } from '@dopusk/ui';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';

/** The way into the catalogue. Whoever has more than one company says first which one orders. */
export default function CompanyChoicePage() {
  const { company, org_type } = useUser();
  const mayAdd = useCan('createCompany');
  const { search } = useLocation();
  const navigate = useNavigate();
  const isFromFile = new URLSearchParams(search).get('from') === 'file';
  const catalogOf = (company_id: number) =>
    isFromFile ? pathTo('bidFromFile', { company_id }) : pathTo('bidCreate', { company_id }) + search;
  if (company && org_type === 'company') return <Navigate replace to={catalogOf(company.id)} />;
  return (
    <Page
      title="Новая заявка"
      description="Выберите компанию, чьих сотрудников нужно обучить."
      width="narrow"
      actions={
        mayAdd && (
          <LinkButton variant="default" to={pathTo('companyCreate')}>
            Добавить компанию
          </LinkButton>
        )
      }
    >
      <Panel>
        <CompanyPicker label="Компания" onChange={(id) => id && void navigate(catalogOf(id))} />
      </Panel>
    </Page>
  );
}
