import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { UiProvider } from '../theme/ui-provider';
import { CardGrid } from './card-grid';
import { TextField } from './fields';
import { Form } from './form';
import { useCardGrid } from './use-card-grid';

const learners = [
  { id: 1, last_name: 'Белова', first_name: 'Нина', position: 'Повар' },
  { id: 2, last_name: 'Громов', first_name: 'Илья', position: '' },
];

function Grid({ submit }) {
  const grid = useCardGrid({ learners, names: ['last_name', 'position'], submit, saved: 'Сохранено' });
  return (
    <Form form={grid.form} warnsOnLeave={false}>
      <CardGrid grid={grid} wideFrom="62em" columns="1fr" pager="Страницы">
        {(field) => <TextField label="Должность" {...field('position')} />}
      </CardGrid>
    </Form>
  );
}

test('only the edited cells are sent, and the page cannot be turned until they are', async () => {
  const submit = jest.fn(() => ({ unwrap: async () => undefined }));
  render(
    <UiProvider env="test">
      <Grid submit={submit} />
    </UiProvider>,
  );
  await userEvent.type(within(screen.getByRole('group', { name: 'Громов Илья' })).getByRole('textbox'), 'Докер');
  expect(screen.queryByText('Страницы')).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: 'Сохранить' }));
  expect(submit).toHaveBeenCalledWith({ learners: [{ id: 1 }, { id: 2, position: 'Докер' }], is_correction: true });
  await screen.findByText('Страницы');
});
