import { CentreContext, UserContext } from '@dopusk/shell';
import { renderHook } from '@testing-library/react';
import { useCompanyColumns } from './company-columns';

const FREE_EDUCATION = ['Бесплатное обучение', 'Бесплатных обучений'];

test.each([
  ['a manager', { roles: ['manager'], org_id: null }, FREE_EDUCATION],
  ['a client who trains in-house', { roles: ['client'], org_id: 1, free_education: true }, FREE_EDUCATION],
  ['any other client', { roles: ['client'], org_id: 1, free_education: false }, []],
])('the columns of free education that %s may choose', (_who, user, expected) => {
  const wrapper = ({ children }) => (
    <CentreContext value={{ time_zone: 'Europe/Moscow' }}>
      <UserContext value={user}>{children}</UserContext>
    </CentreContext>
  );
  const { columns } = renderHook(useCompanyColumns, { wrapper }).result.current;
  expect(columns.map(({ title }) => title).filter((title) => title.startsWith('Бесплатн'))).toEqual(expected);
});
