import { render, screen } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { UiProvider } from '../theme/ui-provider';
import { changeFacts, ImportSummary } from './import-summary';
import { importVerdict } from './import-verdict';

const CLEAN = { created: 2, updated: 0, unchanged: 1, errors: [] };
const FAULTY = { ...CLEAN, errors: [{ row: 7, column: 'СНИЛС', column_letter: 'C', message: 'Нужно 11 цифр' }] };

test.each([
  ['unread', null, { dry_run: true }],
  ['ready', CLEAN, { dry_run: true }],
  ['unchanged', { ...CLEAN, created: 0 }, { dry_run: true }],
  ['faulty', FAULTY, { dry_run: true }],
  ['faulty', FAULTY, { dry_run: false }],
  ['written', FAULTY, { dry_run: false, skip_invalid: true }],
  ['written', CLEAN, { dry_run: false }],
])('the stage is %s (case %#)', (stage, result, attempt) => {
  expect(importVerdict({ job: { result }, attempt }).stage).toBe(stage);
});

function show(job) {
  const facts = ({ created, updated }) => changeFacts(false, created, updated);
  render(
    <UiProvider env="test">
      <MemoryRouter>
        <ImportSummary outcome={{ job, attempt: { dry_run: true } }} title="Итог" actions={null} facts={facts} />
      </MemoryRouter>
    </UiProvider>,
  );
}

test("a file that was read shows its counts and its rows' errors", () => {
  show({ id: 1, result: FAULTY });
  expect(screen.getByRole('region', { name: 'Итог' }).textContent).toContain('Будет добавлено2Будет изменено0');
  expect(screen.getByRole('region', { name: 'Ошибки' }).textContent).toContain('Нужно 11 цифр');
});

test('a file that was not read shows the cause', () => {
  show({ id: 1, result: null, message: 'Файл защищён паролем.' });
  expect(screen.getByRole('alert').textContent).toBe('ИтогФайл защищён паролем.');
  expect(screen.queryByRole('region')).toBeNull();
});
