import { WithAside } from '@dopusk/ui';
import { ClientsPanel } from './clients-panel';
import { CompanyForm } from './company-form';
import { CompanyFrame } from './company-frame';

export default function CompanyDetailsPage() {
  return (
    <CompanyFrame>
      {(company) => (
        <WithAside aside={<ClientsPanel company={company} />}>
          <CompanyForm company={company} />
        </WithAside>
      )}
    </CompanyFrame>
  );
}
