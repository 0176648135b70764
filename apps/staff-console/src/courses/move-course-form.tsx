import { useMoveCourseMutation } from '@dopusk/api-client/authoring';
import { useListCoursesQuery } from '@dopusk/api-client/catalog';
import { Form, Picker, useApiForm } from '@dopusk/ui';

const useCourses = (name: string) => useListCoursesQuery({ name, withDrafts: true });

export function MoveCourseForm({ id, onDone }: { id: number; onDone: () => void }) {
  const [move] = useMoveCourseMutation();
  const form = useApiForm({
    initialValues: { course_id: id, next_course_id: null as number | null },
    submit: (body) => move({ body }),
    saved: 'Порядок курсов изменён',
    onDone,
  });
  return (
    <Form
      form={form}
      warnsOnLeave={false}
      submitLabel={form.values.next_course_id ? 'Переместить' : 'Поставить последним'}
    >
      <Picker
        label="Поставить перед курсом"
        description="В этом порядке клиенты видят каталог"
        useSearch={useCourses}
        {...form.field('next_course_id')}
      />
    </Form>
  );
}
