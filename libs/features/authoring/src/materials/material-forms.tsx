import type { EditedCourse, MaterialChanges, NewMaterial } from '@dopusk/api-client/authoring';
import { MAX_MATERIAL_BYTES, pathTo } from '@dopusk/roles';
import {
  Form,
  LinkButton,
  Picker,
  required,
  TextField,
  toast,
  Upload,
  useApiForm,
  type PickerProps,
  type QueryState,
} from '@dopusk/ui';

export type ListedMaterial = EditedCourse['materials'][number];

interface Request {
  unwrap(): Promise<unknown>;
}

type OnProgress = (percent: number) => void;

/** The calls behind a list of materials, whoever owns it. */
export interface MaterialCalls {
  add: (material: NewMaterial) => Request;
  upload: (file: File, onProgress: OnProgress) => Request;
  update: (id: number, changes: MaterialChanges) => Request;
  replaceFile: (id: number, file: File, onProgress: OnProgress) => Request;
  remove: (id: number) => Request;
  move: (id: number, nextId: number) => unknown;
  fileUrl: (id: number) => string;
  /** Asks for nothing when there is no id. */
  useText: (id?: number) => QueryState<{ title: string; html: string }>;
  usePackages: PickerProps['useSearch'];
  /** Only the admin uploads and previews packages. */
  managesPackages: boolean;
}

interface FormProps {
  calls: MaterialCalls;
  onDone: () => void;
}

export function FileUpload({
  label,
  send,
}: {
  label: string;
  send: (file: File, onProgress: OnProgress) => Promise<unknown>;
}) {
  return (
    <Upload
      label={label}
      hint="PDF и видео MP4 или WebM откроются на странице, прочие файлы слушатель скачает"
      maxBytes={MAX_MATERIAL_BYTES}
      onFile={send}
    />
  );
}

export function NewLinkForm({ calls, onDone }: FormProps) {
  const form = useApiForm({
    initialValues: { title: '', url: '' },
    rules: { title: required(), url: required() },
    submit: (link) => calls.add({ ...link, kind: 'link' }),
    onDone,
  });
  return (
    <Form form={form} submitLabel="Добавить" warnsOnLeave={false}>
      <TextField label="Название" {...form.field('title')} />
      <TextField label="Адрес" type="url" placeholder="https://" {...form.field('url')} />
    </Form>
  );
}

export function NewScormForm({ calls, onDone }: FormProps) {
  const form = useApiForm({
    initialValues: { title: '', scorm_id: null as number | null },
    rules: { title: required(), scorm_id: required() },
    submit: ({ title, scorm_id }) => calls.add({ kind: 'scorm', title, scorm_id: scorm_id ?? undefined }),
    onDone,
  });
  const upload = calls.managesPackages && (
    <LinkButton variant="subtle" to={pathTo('scormUpload')}>
      Загрузить новый пакет
    </LinkButton>
  );
  return (
    <Form form={form} submitLabel="Добавить" warnsOnLeave={false} secondary={upload}>
      <Picker label="Пакет" useSearch={calls.usePackages} {...form.field('scorm_id')} />
      <TextField label="Название" description="Так пакет будет называться в содержании" {...form.field('title')} />
    </Form>
  );
}

/** For every kind but a text, which has a page of its own. */
export function MaterialForm({ material, calls, onDone }: FormProps & { material: ListedMaterial }) {
  const form = useApiForm({
    initialValues: { title: material.title, url: material.url ?? undefined },
    rules: { title: required(), ...(material.kind === 'link' && { url: required() }) },
    submit: (changes) => calls.update(material.id, changes),
    saved: 'Материал сохранён',
    onDone,
  });
  async function replace(file: File, onProgress: OnProgress) {
    await calls.replaceFile(material.id, file, onProgress).unwrap();
    toast.success('Файл заменён');
  }
  return (
    <Form form={form} warnsOnLeave={false}>
      <TextField label="Название" {...form.field('title')} />
      {material.kind === 'link' && <TextField label="Адрес" type="url" {...form.field('url')} />}
      {material.file && <FileUpload label="Заменить файл" send={replace} />}
    </Form>
  );
}
