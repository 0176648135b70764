import { useRouteIds } from '@dopusk/shell';
import { CompanyEditor } from './company-editor';

export default function ClientEditPage() {
  return <CompanyEditor id={useRouteIds<'clientEdit'>().company_id} />;
}
