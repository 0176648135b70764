import { useDeleteCompanyMutation, useGetCompanyQuery, type Company } from '@dopusk/api-client/people';
import { pathTo } from '@dopusk/roles';
import { useCan } from '@dopusk/shell';
import { ConfirmButton, Loaded, Notice, Page, Panel } from '@dopusk/ui';
import { IconLock } from '@tabler/icons-react';
import { useNavigate } from 'react-router-dom';
import { CompanyForm } from './company-form';
import { useRemoval } from './use-removal';

function DeleteButton({ company: { id, name } }: { company: Company }) {
  const [remove] = useDeleteCompanyMutation();
  const removeAndLeave = useRemoval();
  return (
    <ConfirmButton
      destructive
      label="Удалить компанию"
      question={`Удалить ${name}?`}
      consequence="Её неоплаченные заявки отменятся, а представители и сотрудники больше не смогут войти. Компанию с оплаченными заявками или документами удалить нельзя."
      onConfirm={() => removeAndLeave(remove({ id }), 'Компания удалена')}
    />
  );
}

export function CompanyEditor({ id }: { id: number }) {
  const navigate = useNavigate();
  const [isStaff, isOwner] = [useCan('editContractData'), useCan('editCompany')];
  const card = pathTo('companyDetails', { company_id: id });
  return (
    <Loaded query={useGetCompanyQuery({ id })}>
      {(company) => (
        <Page
          title="Изменение реквизитов"
          width="narrow"
          back={{ to: card, label: company.name }}
          actions={isStaff && <DeleteButton company={company} />}
        >
          {isOwner ? (
            <CompanyForm company={company} onDone={() => navigate(card)} />
          ) : (
            <Panel>
              <Notice
                icon={IconLock}
                title="Реквизиты меняет владелец кабинета"
                text="Обратитесь к тому, кто вас пригласил."
              />
            </Panel>
          )}
        </Page>
      )}
    </Loaded>
  );
}
