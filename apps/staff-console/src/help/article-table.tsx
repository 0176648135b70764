import type { HelpArticleBrief } from '@dopusk/api-client/help';
import { MoveButtons } from '@dopusk/authoring';
import { ROLE_TITLES, ROLES, STAFF, type Role } from '@dopusk/roles';
import { Entry, PagedTable, Panel, SearchFilter, SelectFilter, type PagedTableProps } from '@dopusk/ui';
import { Badge } from '@mantine/core';
import { useCategories } from './use-categories';

interface ArticleTableProps extends Pick<PagedTableProps<HelpArticleBrief>, 'query' | 'list' | 'empty'> {
  heading: string;
  pathOf: (id: number) => string;
  move: (id: number, nextId: number) => unknown;
}

function audienceText(audience: Role[]): string {
  if (audience.length === ROLES.length) return 'Все';
  return String(audience) === String(STAFF)
    ? 'Сотрудники центра'
    : audience.map((role) => ROLE_TITLES[role]).join(', ');
}

function Status({ article: { draft, is_shipped } }: { article: HelpArticleBrief }) {
  if (draft) return <Badge color="yellow">Черновик</Badge>;
  return is_shipped ? <Badge color="gray">Встроенная</Badge> : <Badge>Своя</Badge>;
}

export function ArticleTable({ heading, pathOf, move, ...paged }: ArticleTableProps) {
  const { list, query } = paged;
  const categories = (useCategories().data?.items ?? []).map(({ id, name }) => ({ value: String(id), label: name }));
  const roles = ROLES.map((value) => ({ value, label: ROLE_TITLES[value] }));
  const neighboursOf = ({ category_id }: HelpArticleBrief) =>
    query.data?.items.filter((other) => other.category_id === category_id) ?? [];
  return (
    <Panel flush>
      <PagedTable
        {...paged}
        filters={
          <>
            <SearchFilter list={list} label="Заголовок или текст" />
            <SelectFilter list={list} name="category_id" label="Все разделы" options={categories} />
            <SelectFilter list={list} name="role" label="Для любой роли" options={roles} />
          </>
        }
        columns={[
          { title: heading, cell: ({ id, title }) => <Entry to={pathOf(id)}>{title}</Entry> },
          { title: 'Раздел', cell: ({ category_name }) => category_name ?? 'Без раздела' },
          { title: 'Кто видит', cell: ({ audience }) => audienceText(audience) },
          { title: 'Статус', kind: 'short', cell: (article) => <Status article={article} /> },
          !list.text('search') && {
            title: 'Порядок',
            kind: 'control',
            cell: (row) => <MoveButtons id={row.id} name={row.title} order={neighboursOf(row)} move={move} />,
          },
        ]}
      />
    </Panel>
  );
}
