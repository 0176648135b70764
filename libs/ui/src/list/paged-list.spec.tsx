import { render, screen } from '@testing-library/react';
import { useMemo } from 'react';
import { MemoryRouter } from 'react-router-dom';
import { UiProvider } from '../theme/ui-provider';
import { Paged } from './paged-list';
import { useListParams } from './use-list-params';

function Names({ names }) {
  const list = useListParams();
  const { page } = list;
  const data = useMemo(
    () => ({ items: names.slice(2 * page - 2, 2 * page), total: names.length, page, per_page: 2 }),
    [names, page],
  );
  return (
    <Paged query={{ data, currentData: data }} list={list} empty={{ title: 'Пока никого' }}>
      {(rows) => `${rows.join(', ')} по запросу «${list.text('search') ?? ''}»`}
    </Paged>
  );
}

test.each([
  ['/?page=3&search=ова', ['Белова', 'Громова', 'Дёмова'], 'Дёмова по запросу «ова»'],
  ['/?page=9&search=ова', ['Белова', 'Громова', 'Дёмова'], 'Белова, Громова по запросу «ова»'],
  ['/?page=2', ['Белова', 'Громова'], 'Белова, Громова по запросу «»'],
  ['/?page=2', [], 'Пока никого'],
])('a page past the end, %s of %j, gives way to one that exists', async (address, names, shown) => {
  render(
    <UiProvider env="test">
      <MemoryRouter initialEntries={[address]}>
        <Names names={names} />
      </MemoryRouter>
    </UiProvider>,
  );
  expect(await screen.findByText(shown)).toBeTruthy();
});
