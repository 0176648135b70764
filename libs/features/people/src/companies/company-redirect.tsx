import { pathTo } from '@dopusk/roles';
import { useRouteIds } from '@dopusk/shell';
import { Navigate } from 'react-router-dom';

export default function CompanyRedirect() {
  return <Navigate replace to={pathTo('companyEmployees', useRouteIds<'company'>())} />;
}
