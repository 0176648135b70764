import { UiProvider } from '@dopusk/ui';
import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { displayName } from '../layout/display-name';
import { Pages } from './pages';
import { usePageChrome } from './use-page-chrome';

const Note = () => <input aria-label="Заметка" />;

function App() {
  usePageChrome('Центр', true);
  return <Pages screens={{ companyBids: Note, bid: Note, course: Note }} />;
}

function open(path) {
  const router = createMemoryRouter([{ path: '*', element: <App /> }], { initialEntries: [path] });
  render(
    <UiProvider env="test">
      <RouterProvider router={router} />
    </UiProvider>,
  );
  return { router, go: (to) => act(() => router.navigate(to)) };
}
const note = () => screen.getByRole('textbox');

test('a kept page comes back with its state and query; another starts afresh', async () => {
  const { router, go } = open('/order-list/1?status=draft');
  await userEvent.type(note(), 'kept');
  await go('/bid/1');
  await userEvent.type(note(), 'lost');
  await go('/order-list/1');
  expect([note().value, router.state.location.search]).toEqual(['kept', '?status=draft']);
  await go('/order-list/1');
  expect(router.state.location.search).toBe('');
  await go('/bid/1');
  expect(note().value).toBe('');
});

test.each([
  [10, 'first'],
  [11, ''],
])('after %i kept pages the first holds "%s"', async (pages, value) => {
  const { go } = open('/order-list/1');
  await userEvent.type(note(), 'first');
  for (let id = 2; id <= pages; id += 1) await go(`/order-list/${id}`);
  await go('/order-list/1');
  expect(note().value).toBe(value);
});

test.each([
  ['/bid/2', 1, 'Заявка — Центр', false],
  ['/order-list/1?page=2', 0, 'Заявки — Центр', false],
  ['/order-list/1/add?course_open=3', 0, 'Новая заявка — Центр', false],
  ['/course/1/2/3', 0, 'Курс — Центр', true],
  ['/nowhere', 1, '404 — Центр', false],
])('going to %s scrolls %i times', async (path, scrolls, title, isWhite) => {
  const { go } = open('/bid/1');
  window.scrollTo = jest.fn();
  await go(path);
  expect(window.scrollTo).toHaveBeenCalledTimes(scrolls);
  expect(document.title).toBe(title);
  expect(document.body.style.background === 'white').toBe(isWhite);
});

test('closing a course leaves the catalogue where it was', async () => {
  const { go } = open('/order-list/1/add?course_open=3');
  window.scrollTo = jest.fn();
  await go('/order-list/1/add');
  expect(window.scrollTo).not.toHaveBeenCalled();
});

test.each([
  [{ name: 'Анна', user_name: 'anna' }, 'Анна'],
  [{ name: 'Имя', user_name: 'anna', phone: '+79001234567' }, 'anna'],
  [{ name: '', user_name: '', phone: '+79001234567', email: 'a@example.com' }, '+79001234567'],
  [{ name: ' ', user_name: 'имя', email: 'a@example.com' }, 'a@example.com'],
])('the header names %j as %s', (user, name) => {
  expect(displayName(user)).toBe(name);
});
