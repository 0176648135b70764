import { UserContext } from '@dopusk/shell';
import { UiProvider } from '@dopusk/ui';
import { render, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { BidNextStep } from './bid-next-step';

jest.mock('@dopusk/api-client/orders', () => ({ useCompleteBidMutation: () => [jest.fn()] }));

test.each([
  ['admin', false, '/edit-education-group/7'],
  ['manager', false, '/edit_edu_group/7'],
  ['mentor', false, undefined],
  ['client', false, undefined],
  ['admin', true, '/edit-education-group/7'],
  ['mentor', true, undefined],
  ['client', true, '/edit_edu_group/7'],
])('a bid with no dates leads its %s (in-house: %s) to %s', (role, free_education, path) => {
  const bid = { id: 1, status: 'registered', free_education, basket: { courses: [{}], briefings: [] } };
  render(
    <UiProvider env="test">
      <MemoryRouter>
        <UserContext value={{ roles: [role] }}>
          <BidNextStep bid={bid} groups={[{ id: 7, status: 'withoutdate' }]} />
        </UserContext>
      </MemoryRouter>
    </UiProvider>,
  );
  expect(screen.getByRole('heading').textContent).toMatch(/даты$/);
  expect(screen.queryByRole('link', { name: 'Открыть группу' })?.getAttribute('href')).toBe(path);
});
