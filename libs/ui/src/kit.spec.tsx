import { checkSnils } from '@dopusk/ru';
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { ConfirmButton } from './actions/confirm-button';
import { Upload } from './actions/upload';
import { FailureNote } from './feedback/failure-note';
import { Loaded } from './feedback/loaded';
import { toastQueue } from './feedback/toasts';
import { TextField } from './form/fields';
import { Form } from './form/form';
import { whyNoChoices } from './form/no-choices';
import { Picker } from './form/picker';
import { optional, required } from './form/rules';
import { useApiForm } from './form/use-api-form';
import { Page } from './layout/page';
import { ScreenName } from './layout/screen-name';
import { Truncated } from './layout/text';
import { DataTable } from './list/data-table';
import { SearchFilter } from './list/filters';
import { PagedTable } from './list/paged-list';
import { useListParams } from './list/use-list-params';
import { UiProvider } from './theme/ui-provider';

function show(element, path = '/') {
  const router = createMemoryRouter([{ path: '*', element }], { initialEntries: [path] });
  render(
    <UiProvider env="test">
      <RouterProvider router={router} />
    </UiProvider>,
  );
  return router;
}

afterEach(() => act(() => toastQueue.current().forEach(toastQueue.dismiss)));

const FAILURES = [
  ['a refusal', { status: 409, statusText: '', body: { message: 'Уже нельзя #late' } }, /Уже нельзя/, ['Уже нельзя']],
  ['a lost connection', { status: null, statusText: '' }, /Нет связи/, []],
];

async function expectSaidOnce(text, toasts) {
  expect(await screen.findAllByText(text)).toHaveLength(1);
  expect(toastQueue.current().map((shown) => shown.text)).toEqual(toasts);
}

test.each(FAILURES)('a confirmation tells of %s once, and stays open', async (_, failure, text, toasts) => {
  show(<ConfirmButton label="Удалить" question="Точно?" consequence="Всё" onConfirm={() => Promise.reject(failure)} />);
  await userEvent.click(screen.getByRole('button', { name: 'Удалить' }));
  await userEvent.click(within(await screen.findByRole('dialog')).getByRole('button', { name: 'Удалить' }));
  await expectSaidOnce(text, toasts);
  expect(screen.queryByRole('dialog')).not.toBeNull();
});

test.each([
  ['nothing to pick', { data: { items: [] } }, '/new'],
  ['a choice', { data: { items: [{ id: 1, name: 'Основная' }] } }, undefined],
  ['its choices on the way', { isFetching: true }, undefined],
])('a picker with %s leads to %s', (_, query, path) => {
  const whenEmpty = { text: 'Комиссий пока нет.', label: 'Создать', to: '/new' };
  show(<Picker label="Комиссия" useSearch={() => query} onChange={jest.fn()} whenEmpty={whenEmpty} />);
  expect(screen.queryByRole('link', { name: 'Создать' })?.getAttribute('href')).toBe(path);
});

test.each(FAILURES)('a note tells of %s only if no toast does', (_, failure, text, toasts) => {
  show(<FailureNote error={failure} />);
  expect(screen.queryAllByText(text)).toHaveLength(1 - toasts.length);
});

test.each([
  [{ error: { status: 500 }, isFetching: false }, 'Не удалось загрузить список'],
  [{ isFetching: true }, 'Ищем…'],
  [{ isFetching: false }, 'Ничего не нашлось'],
])('no choices with %j read «%s»', (query, text) => {
  expect(whyNoChoices(query)).toBe(text);
});

test.each([
  ['the whole screen', (failure) => failure, 'Заявка'],
  ['a part of a page', (failure) => <Page title="Заявка № 7">{failure}</Page>, 'Заявка № 7'],
])('a failure of %s has one main heading', (_, place, title) => {
  const failure = <Loaded query={{ error: { status: 500, statusText: '' } }}>{jest.fn()}</Loaded>;
  show(<ScreenName value={{ title: 'Заявка' }}>{place(failure)}</ScreenName>);
  expect(screen.getAllByRole('heading').map((each) => each.textContent)).toEqual([title, 'Не удалось загрузить']);
});

test("a row's card is headed by its first value, even after a tick", () => {
  const columns = [
    { title: 'Выбор', kind: 'control', cell: () => '✓' },
    { title: 'Имя', cell: () => 'Анна' },
    { title: 'Должность', cell: () => 'Маляр' },
  ];
  show(<DataTable rows={[{ id: 1 }]} columns={columns} />);
  expect(screen.getAllByRole('cell').map((cell) => cell.dataset.label)).toEqual([undefined, undefined, 'Должность']);
});

describe('a form', () => {
  function Person({ send }) {
    const form = useApiForm({
      // Frozen, as a record from the store is.
      initialValues: Object.freeze({ name: '', snils: '' }),
      rules: { name: required(), snils: optional(checkSnils) },
      submit: (values) => ({ unwrap: () => send(values) }),
    });
    return (
      <Form form={form}>
        <TextField label="Имя" {...form.field('name')} />
        <TextField label="СНИЛС" mask="snils" {...form.field('snils')} />
      </Form>
    );
  }
  const name = () => screen.getByLabelText(/Имя/);
  const save = () => screen.getByRole('button', { name: 'Сохранить' });

  test('masks and checks on input and blur, and sends nothing while wrong', async () => {
    const send = jest.fn();
    show(<Person send={send} />);
    await userEvent.click(name());
    await userEvent.type(screen.getByLabelText('СНИЛС'), '98765432184');
    expect(screen.getByLabelText('СНИЛС').value).toBe('987-654-321 84');
    expect(screen.queryByText('Заполните это поле')).not.toBeNull();
    expect(screen.queryByText(/Контрольное число/)).not.toBeNull();
    await userEvent.click(save());
    expect(send).not.toHaveBeenCalled();
    expect(document.activeElement).toBe(name());
  });

  test.each(FAILURES)('tells of %s once', async (_, failure, text, toasts) => {
    show(<Person send={() => Promise.reject(failure)} />);
    await userEvent.type(name(), 'Пётр{Enter}');
    await expectSaidOnce(text, toasts);
  });

  test('is sent once however often it is submitted', async () => {
    const send = jest.fn(() => new Promise(() => undefined));
    show(<Person send={send} />);
    await userEvent.type(name(), 'Пётр{Enter}');
    act(() => name().form.requestSubmit());
    expect(send.mock.calls).toEqual([[{ name: 'Пётр', snils: '' }]]);
  });

  test.each([
    [{ snils: ['Уже занят'] }, 'Уже занят', 'true'],
    [{ hidden: ['Не на экране'] }, 'Общая причина', null],
  ])("shows the server's refusal %j", async (messages, shown, invalid) => {
    show(
      <Person
        send={() => Promise.reject({ status: 409, statusText: '', body: { message: 'Общая причина #x', messages } })}
      />,
    );
    await userEvent.type(name(), 'Пётр{Enter}');
    await screen.findByText(shown);
    expect(screen.getByLabelText('СНИЛС').getAttribute('aria-invalid') === 'true').toBe(invalid === 'true');
    expect(name().value).toBe('Пётр');
  });
});

describe('a list', () => {
  function People({ query }) {
    const columns = [{ title: 'Имя', sortBy: 'name', cell: (person) => person.name }];
    return <PagedTable query={query} list={useListParams()} columns={columns} empty={{ title: 'Никого нет' }} />;
  }
  const loaded = (items, total = items.length) => {
    const data = { items, total, page: 1, per_page: 1 };
    return { data, currentData: data };
  };

  test.each([
    ['empty', loaded([]), '/', 'Никого нет'],
    ['filtered to nothing', loaded([]), '/?search=ю', 'Ничего не нашлось'],
    ['past its last page', loaded([], 3), '/?page=9', 'Ничего не нашлось'],
    ['failed', { error: { status: 500, statusText: '' } }, '/', 'Не удалось загрузить'],
  ])('says when it is %s', (_, query, path, title) => {
    show(<People query={query} />, path);
    expect(screen.getByRole('heading').textContent).toBe(title);
  });

  test('keeps its page and sort in the address, and a new sort starts from the first page', async () => {
    const router = show(<People query={loaded([{ id: 1, name: 'Анна' }], 3)} />, '/?search=а');
    const params = () => Object.fromEntries(new URLSearchParams(router.state.location.search));
    await userEvent.click(screen.getByRole('button', { name: '2' }));
    expect(params()).toEqual({ search: 'а', page: '2' });
    await userEvent.click(screen.getByRole('button', { name: 'Имя' }));
    await userEvent.click(screen.getByRole('button', { name: 'Имя' }));
    expect(params()).toEqual({ search: 'а', order_by: '-name' });
  });
});

test('an upload shows the percent sent until it ends', async () => {
  let finish;
  const onFile = (_, onProgress) => new Promise((resolve) => ((finish = resolve), onProgress(42)));
  show(<Upload label="Файл" hint="Любой" maxBytes={1024} onFile={onFile} />);
  await userEvent.upload(screen.getByLabelText('Файл'), new File(['x'], 'film.mp4'));
  expect(screen.getByRole('status').textContent).toBe('Отправляем файл: 42%');
  await act(async () => finish());
  expect(screen.queryByRole('status')).toBeNull();
});

test('an upload refuses a file past the limit before sending it', async () => {
  const onFile = jest.fn();
  show(<Upload label="Файл" hint="Любой" maxBytes={1024 * 1024} onFile={onFile} />);
  await userEvent.upload(screen.getByLabelText('Файл'), new File([new Uint8Array(1024 * 1024 + 1)], 'big.png'));
  expect(screen.getByRole('alert').textContent).toBe('Файл «big.png» больше 1 МБ.');
  expect(onFile).not.toHaveBeenCalled();
});

test.each([
  [80, 'я'.repeat(80)],
  [81, `${'я'.repeat(80)}…`],
])('a name of %i letters is cut only past the limit', (length, shown) => {
  show(
    <p role="note">
      <Truncated text={'я'.repeat(length)} />
    </p>,
  );
  expect(screen.getByRole('note').textContent).toBe(shown);
});

test('a search reaches the address as its box is left, so that it cannot undo the next move', async () => {
  function Search() {
    return <SearchFilter list={useListParams()} label="Поиск" />;
  }
  const router = show(<Search />);
  fireEvent.change(screen.getByRole('searchbox'), { target: { value: 'a' } });
  expect(router.state.location.search).toBe('');
  await act(async () => fireEvent.blur(screen.getByRole('searchbox')));
  expect(router.state.location.search).toBe('?search=a');
});
