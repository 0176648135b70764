import { UiProvider } from '@dopusk/ui';
import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Provider } from 'react-redux';
import { MemoryRouter } from 'react-router-dom';
import { createStore } from '../app/store';
import { UserContext } from '../session/session-context';
import { ProfileWidget } from './profile-widget';

function show(user) {
  render(
    <Provider store={createStore()}>
      <UiProvider env="test">
        <MemoryRouter>
          <UserContext value={{ name: 'Анна', convenient_login: 'anna', work_position: 'Методист', ...user }}>
            <ProfileWidget />
          </UserContext>
        </MemoryRouter>
      </UiProvider>
    </Provider>,
  );
}
const openMenu = () => userEvent.hover(screen.getByRole('button', { name: /Профиль/ }));

test.each([1, null])('a client of the company %s has a sign-out link where others have their position', (org_id) => {
  show({ roles: ['client'], org_id });
  expect(screen.queryByText('Методист')).toBeNull();
  expect(screen.queryByRole('button', { name: 'Выйти из аккаунта' })).not.toBeNull();
});

test('the first password is masked until asked for', async () => {
  show({ roles: ['learner'], source_password: 'k7m2p9' });
  await openMenu();
  const item = await screen.findByRole('menuitem', { name: /Пароль:/ });
  expect(item.textContent).toBe('Пароль: ••••••••Показать');
  await userEvent.click(item);
  expect(item.textContent).toBe('Пароль: k7m2p9Скрыть');
});

test.each([
  ['manager', '/manager-list/edit/7'],
  ['komdir', undefined],
])('the profile link of a %s is %s', async (role, href) => {
  show({ roles: [role], manager_id: 7 });
  await openMenu();
  await screen.findByText('Логин: anna');
  expect(screen.queryByRole('menuitem', { name: 'Редактирование профиля' })?.getAttribute('href')).toBe(href);
});
