import { useDeleteReviewMutation, useListReviewsQuery, type ListedReview } from '@dopusk/api-client/reviews';
import { formatDate } from '@dopusk/ru';
import { useCentreDate } from '@dopusk/shell';
import { ConfirmButton, Entry, ListPage, SearchFilter, SelectFilter, StatusBadge, useListParams } from '@dopusk/ui';
import { Text } from '@mantine/core';

const RATINGS = ['5', '4', '3', '2', '1'].map((value) => ({ value, label: `${value} из 5` }));

const toneOf = (rating: number) => (rating >= 4 ? 'good' : rating === 3 ? 'waiting' : 'bad');

function Removal({ review: { id, course_id, learner_name } }: { review: ListedReview }) {
  const [remove] = useDeleteReviewMutation();
  return (
    <ConfirmButton
      destructive
      label="Удалить"
      question={`Удалить отзыв: ${learner_name}?`}
      consequence="Он перестанет входить в среднюю оценку."
      button={{ size: 'xs' }}
      onConfirm={() => remove({ id: course_id, reviewId: id }).unwrap()}
    />
  );
}

export default function ReviewsPage() {
  const list = useListParams(['search', 'rating']);
  const dayOf = useCentreDate();
  const query = useListReviewsQuery({ page: list.page, search: list.text('search'), rating: list.id('rating') });
  const average = query.data?.average;
  return (
    <ListPage
      title="Отзывы о курсах"
      description={average ? `Средняя оценка: ${average.toLocaleString('ru-RU')} из 5` : undefined}
      query={query}
      list={list}
      filters={
        <>
          <SearchFilter list={list} label="Курс, компания или текст" />
          <SelectFilter list={list} name="rating" label="Любая оценка" options={RATINGS} />
        </>
      }
      empty={{ title: 'Отзывов пока нет', text: 'Слушателю предлагают оценить курс после теста.' }}
      columns={[
        {
          title: 'Курс',
          cell: (review) => <Entry note={formatDate(dayOf(review.created_at))}>{review.course_name}</Entry>,
        },
        {
          title: 'Оценка',
          kind: 'short',
          cell: ({ rating }) => <StatusBadge status={[`${rating} из 5`, toneOf(rating)]} />,
        },
        {
          title: 'Отзыв',
          cell: ({ comment }) =>
            comment && (
              <Text inherit style={{ whiteSpace: 'pre-line' }}>
                {comment}
              </Text>
            ),
        },
        { title: 'Слушатель', cell: (review) => <Entry note={review.company_name}>{review.learner_name}</Entry> },
        { title: 'Действия', kind: 'control', cell: (review) => <Removal review={review} /> },
      ]}
    />
  );
}
