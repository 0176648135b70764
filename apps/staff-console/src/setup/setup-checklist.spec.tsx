import { api } from '@dopusk/api-client';
import { UiProvider } from '@dopusk/ui';
import { ApiProvider } from '@reduxjs/toolkit/query/react';
import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { MemoryRouter } from 'react-router-dom';
import { SetupChecklist } from './setup-checklist';

const STEP = { key: 'course', title: 'Курс', is_done: false, link: { label: 'Создать курс', path: '/list-courses' } };

test('«Скрыть список» asks first, then hides the checklist on the server and on the page', async () => {
  const writes = [];
  jest.spyOn(globalThis, 'fetch').mockImplementation(async ({ method, url }) => {
    if (method !== 'GET') writes.push(`${method} ${new URL(url).pathname}`);
    return Response.json({ is_shown: writes.length === 0, steps: [STEP] });
  });
  render(
    <ApiProvider api={api}>
      <UiProvider env="test">
        <MemoryRouter>
          <SetupChecklist />
        </MemoryRouter>
      </UiProvider>
    </ApiProvider>,
  );
  async function answer(name) {
    await userEvent.click(await screen.findByRole('button', { name: 'Скрыть список' }));
    await userEvent.click(within(await screen.findByRole('dialog')).getByRole('button', { name }));
  }

  await answer('Не сейчас');
  expect(writes).toEqual([]);

  await answer('Скрыть список');
  await waitFor(() => expect(screen.queryByText('Подготовка к работе')).toBeNull());
  expect(writes).toEqual(['POST /api/v1/setup-checklist/dismiss']);
});
