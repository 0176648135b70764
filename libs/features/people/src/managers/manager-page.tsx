import { useGetManagerQuery } from '@dopusk/api-client/people';
import { pathTo, ROLE_TITLES } from '@dopusk/roles';
import { useCan, useRouteIds } from '@dopusk/shell';
import { LinkButton, Loaded, Page } from '@dopusk/ui';
import { ManagerForm } from './manager-form';

export default function ManagerPage() {
  const ids = useRouteIds<'managerEdit'>();
  const movesCompanies = useCan('setCompanyManager');
  return (
    <Loaded query={useGetManagerQuery({ id: ids.manager_id })}>
      {(manager) => (
        <Page
          title={manager.name}
          description={`${manager.roles.map((role) => ROLE_TITLES[role]).join(', ')} · Логин: ${manager.login}`}
          width="narrow"
          back={{ to: pathTo('managerList'), label: 'Менеджеры' }}
          actions={
            movesCompanies &&
            manager.companies_count > 0 && (
              <LinkButton variant="default" to={pathTo('managerChanging', ids)}>
                Передать компании
              </LinkButton>
            )
          }
        >
          <ManagerForm manager={manager} />
        </Page>
      )}
    </Loaded>
  );
}
