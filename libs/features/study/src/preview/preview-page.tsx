import {
  useDrawPreviewQuestionsMutation,
  useGetCoursePreviewQuery,
  useGetPreviewMaterialQuery,
  type CoursePreview,
} from '@dopusk/api-client/preview';
import { pathTo } from '@dopusk/roles';
import { OwnHeader, useRouteIds } from '@dopusk/shell';
import { LinkButton, Loaded, Notice, Page, Panel, useListParams } from '@dopusk/ui';
import { Alert } from '@mantine/core';
import { useLayoutEffect, useState } from 'react';
import { Drill } from '../exam/drill';
import { Contents, type Topic } from '../player/contents';
import { DrillPanel, SampleNote } from '../player/course-notes';
import { TopicPage } from '../player/topic-page';
import { TestRules } from '../testing/test-rules';
import { TrialTest } from './trial-test';

interface Shown {
  preview: CoursePreview;
  topics: Topic[];
  coursePath: string;
}

function Overview({ preview: { course, has_drill }, topics, coursePath }: Shown) {
  return (
    <Page
      title={course.name}
      width="narrow"
      back={{ to: pathTo('courseEdit', { course_id: course.id }), label: 'Редактор курса' }}
    >
      <Alert role="note" color="blue" py="xs">
        Так курс видит слушатель. Прогресс и ответы здесь не сохраняются.
      </Alert>
      {course.is_sample && <SampleNote />}
      {topics.length === 0 && !has_drill && (
        <Notice title="В курсе пока ничего нет" text="Вернитесь в редактор и добавьте материалы и вопросы." />
      )}
      <Contents topics={topics} coursePath={coursePath} />
      {has_drill && <DrillPanel coursePath={coursePath} />}
      {has_drill && course.test_question_count > 0 && (
        <Panel title="Итоговый тест">
          <TestRules course={course} attemptsLeft={course.test_attempts} />
          <LinkButton size="lg" to={`${coursePath}?mode=test`}>
            Перейти к тесту
          </LinkButton>
        </Panel>
      )}
    </Page>
  );
}

function PreviewedTopic({ preview, materialId, onRead, ...page }: Shown & { materialId: number; onRead: () => void }) {
  const query = useGetPreviewMaterialQuery({ id: preview.course.id, materialId });
  function markRead() {
    onRead();
    return Promise.resolve(true);
  }
  return <TopicPage query={query} markRead={markRead} {...page} />;
}

export default function PreviewPage() {
  const { course_id: id } = useRouteIds<'coursePreview'>();
  const coursePath = pathTo('coursePreview', { course_id: id });
  const query = useGetCoursePreviewQuery({ id });
  const [draw] = useDrawPreviewQuestionsMutation();
  const [readIds, setReadIds] = useState<number[]>([]);
  const params = useListParams();
  const [materialId, mode] = [params.id('material'), params.text('mode')];
  useLayoutEffect(() => {
    window.scrollTo(0, 0);
  }, [materialId, mode]);

  function screenOf(preview: CoursePreview) {
    const topics = preview.materials.map((material) => ({ ...material, is_read: readIds.includes(material.id) }));
    const shown = { preview, topics, coursePath };
    if (mode === 'test') return <TrialTest course={preview.course} coursePath={coursePath} />;
    if (mode === 'drill') return <Drill draw={() => draw({ id, body: { mode } }).unwrap()} exitTo={coursePath} />;
    if (!materialId) return <Overview {...shown} />;
    return (
      <PreviewedTopic
        key={materialId}
        {...shown}
        materialId={materialId}
        onRead={() => setReadIds([...readIds, materialId])}
      />
    );
  }
  return (
    <>
      {mode !== 'test' && <OwnHeader />}
      <Loaded query={query}>{screenOf}</Loaded>
    </>
  );
}
