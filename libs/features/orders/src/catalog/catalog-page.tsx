import { useListCoursesQuery, useListSectionsQuery } from '@dopusk/api-client/catalog';
import { useAddBidCourseMutation, useCreateBidMutation, type Bid } from '@dopusk/api-client/orders';
import { useGetCompanyQuery } from '@dopusk/api-client/people';
import { MAX_PAGE_SIZE, pathTo } from '@dopusk/roles';
import { useRouteIds } from '@dopusk/shell';
import {
  FilterBar,
  LinkButton,
  Loaded,
  Paged,
  Panel,
  SearchFilter,
  SelectFilter,
  useListParams,
  WithAside,
} from '@dopusk/ui';
import { Button, Modal, Stack } from '@mantine/core';
import { useLocation, useNavigate } from 'react-router-dom';
import { ProgrammeRequest } from '../enquiries/programme-request';
import { BasketPanel } from '../ordering/basket-panel';
import { Draft, draftCaption } from '../ordering/draft';
import { OrderPage } from '../ordering/order-page';
import { CourseCard } from './course-card';
import { CourseFacts } from './course-facts';

const COURSES_PER_PAGE = 20;

/** There is no bid until the first course is added, so looking around leaves no empty drafts. */
function useAddCourse(company_id: number, bid?: Bid) {
  const navigate = useNavigate();
  const search = new URLSearchParams(useLocation().search);
  search.delete('course_open');
  const [create, creation] = useCreateBidMutation();
  const [add] = useAddBidCourseMutation();
  async function addCourse(course: number) {
    if (bid) return void (await add({ bid: bid.id, course }));
    const { data } = await create({ body: { company_id, course_ids: [course] } });
    if (data)
      await navigate({ pathname: pathTo('bidEdit', { order_id: data.id }), search: String(search) }, { replace: true });
  }
  return { addCourse, isBusy: creation.isLoading || creation.isSuccess };
}

function Catalog({ companyId, caption, bid }: { companyId: number; caption: string; bid?: Bid }) {
  const list = useListParams(['name', 'cipher', 'group_id']);
  const query = useListCoursesQuery({
    page: list.page,
    perPage: COURSES_PER_PAGE,
    companyId,
    name: list.text('name'),
    cipher: list.text('cipher'),
    groupId: list.id('group_id'),
  });
  const sections = useListSectionsQuery({ perPage: MAX_PAGE_SIZE }).data?.items ?? [];
  const { addCourse, isBusy } = useAddCourse(companyId, bid);
  const openId = list.id('course_open');
  const open = (course_open: number | null) => list.set({ course_open, page: list.text('page') });
  return (
    <OrderPage
      step="courses"
      bid={bid}
      description={caption}
      actions={
        <LinkButton
          variant="default"
          to={
            bid
              ? pathTo('bidFilling', { company_id: companyId, bid_id: bid.id })
              : pathTo('bidFromFile', { company_id: companyId })
          }
        >
          Заявка из файла
        </LinkButton>
      }
    >
      <WithAside aside={<BasketPanel bid={bid} />}>
        <Panel flush>
          <FilterBar>
            <SearchFilter list={list} name="name" label="Название или шифр" />
            {list.text('cipher') !== undefined && (
              <Button variant="light" onClick={() => list.set({ cipher: null })}>
                Шифр: {list.text('cipher')} ×
              </Button>
            )}
            <SelectFilter
              list={list}
              name="group_id"
              label="Все разделы"
              options={sections.map(({ id, name }) => ({ value: String(id), label: name }))}
            />
          </FilterBar>
          <Paged
            query={query}
            list={list}
            empty={{ title: 'Каталог пока пуст', text: 'Учебный центр ещё не добавил курсы.' }}
          >
            {(courses) =>
              courses.map((course) => (
                <CourseCard
                  key={course.id}
                  course={course}
                  isChosen={bid?.basket.courses.some((line) => line.course_id === course.id) ?? false}
                  isBusy={isBusy}
                  onOpen={() => open(course.id)}
                  onAdd={() => void addCourse(course.id)}
                />
              ))
            }
          </Paged>
        </Panel>
      </WithAside>
      <Modal
        opened={openId !== undefined}
        size="lg"
        transitionProps={{ exitDuration: 0 }}
        onClose={() => open(null)}
        title={query.data?.items.find(({ id }) => id === openId)?.name ?? 'О курсе'}
      >
        {openId && (
          <Stack align="stretch">
            <CourseFacts id={openId} companyId={companyId} />
            {!bid?.basket.courses.some((line) => line.course_id === openId) && (
              <Button disabled={isBusy} onClick={() => void addCourse(openId).then(() => bid && open(null))}>
                Добавить в заявку
              </Button>
            )}
            <ProgrammeRequest courseId={openId} />
          </Stack>
        )}
      </Modal>
    </OrderPage>
  );
}

function NewBidCatalog({ companyId }: { companyId: number }) {
  return (
    <Loaded query={useGetCompanyQuery({ id: companyId })}>
      {({ name }) => <Catalog companyId={companyId} caption={`Новая заявка · ${name}`} />}
    </Loaded>
  );
}

export default function CatalogPage() {
  const { company_id, order_id } = useRouteIds<'bidCreate' | 'bidEdit'>();
  if (!order_id) return <NewBidCatalog companyId={company_id} />;
  return (
    <Draft id={order_id}>{(bid) => <Catalog companyId={bid.company_id} caption={draftCaption(bid)} bid={bid} />}</Draft>
  );
}
