import { useGetEditedCourseQuery, useUpdateCourseMutation, type EditedCourse } from '@dopusk/api-client/authoring';
import { courseCaption } from '@dopusk/orders';
import { pathTo } from '@dopusk/roles';
import { useRouteIds } from '@dopusk/shell';
import {
  ConfirmButton,
  LinkButton,
  LinkTabs,
  Loaded,
  Page,
  StatusBadge,
  toast,
  useHasUnsaved,
  useListParams,
  WithAside,
} from '@dopusk/ui';
import { Alert } from '@mantine/core';
import { CourseForm } from './course-form';
import { CourseMaterials } from './course-materials';
import { CourseQuestions } from './course-questions';
import { CourseShelf } from './course-shelf';
import { courseStatus } from './course-status';
import { TestRulesForm } from './test-rules-form';

const TABS = ['about', 'materials', 'questions', 'test'] as const;

function Editor({ course }: { course: EditedCourse }) {
  const { id } = course;
  const [update] = useUpdateCourseMutation();
  const current = useListParams().oneOf('tab', TABS) ?? 'about';
  const tab = (name: (typeof TABS)[number], label: string, count?: number) => ({
    label,
    count,
    to: `?tab=${name}`,
    isCurrent: name === current,
  });
  const hasUnsaved = useHasUnsaved();
  async function publishSaved() {
    if (hasUnsaved()) toast.warning('Курс не опубликован: сначала сохраните изменения на этой странице.');
    else await update({ id, body: { draft: false } }).unwrap();
  }
  const publish = (
    <ConfirmButton
      button={{ variant: 'filled', disabled: course.obstacle !== null }}
      label="Опубликовать"
      question={`Опубликовать «${course.name}»?`}
      consequence={[
        'Курс появится в каталоге, и его можно будет заказать.',
        ...course.warnings.map(({ message }) => message),
      ].join(' ')}
      onConfirm={publishSaved}
    />
  );
  return (
    <Page
      title={course.name}
      badge={<StatusBadge status={courseStatus(course)} />}
      description={courseCaption(course)}
      back={{ to: pathTo('listCourses'), label: 'Все курсы' }}
      actions={
        <>
          <LinkButton variant="default" to={pathTo('coursePaper', { course_id: id })}>
            Документ курса
          </LinkButton>
          <LinkButton variant="default" to={pathTo('coursePreview', { course_id: id })}>
            Посмотреть как слушатель
          </LinkButton>
          {course.draft && !course.archive && publish}
        </>
      }
    >
      {course.draft && course.obstacle && (
        <Alert color="blue" role="status">
          Курс пока нельзя опубликовать. {course.obstacle} Добавьте недостающее или измените правила теста.
        </Alert>
      )}
      {course.running_groups_count > 0 && (
        <Alert color="blue" role="status">
          Групп, которые сейчас учатся: {course.running_groups_count}. Изменения материалов они увидят сразу, а вопросов
          и правил теста — со следующей попытки.
        </Alert>
      )}
      <LinkTabs
        label="Части курса"
        tabs={[
          tab('about', 'Описание'),
          tab('materials', 'Материалы', course.materials.length),
          tab('questions', 'Вопросы', course.questions_count),
          tab('test', 'Правила теста'),
        ]}
      />
      {current === 'about' && (
        <WithAside aside={<CourseShelf course={course} />}>
          <CourseForm course={course} save={(body) => update({ id, body })} />
        </WithAside>
      )}
      {current === 'materials' && <CourseMaterials course={course} />}
      {current === 'questions' && <CourseQuestions course={course} />}
      {current === 'test' && <TestRulesForm course={course} />}
    </Page>
  );
}

export default function CourseEditPage() {
  const { course_id } = useRouteIds<'courseEdit'>();
  return (
    <Loaded query={useGetEditedCourseQuery({ id: course_id })}>
      {(course) => <Editor key={course.id} course={course} />}
    </Loaded>
  );
}
