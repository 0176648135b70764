import { found, type Files, type StreamedDownload } from '#platform';
import type { Material } from './material.entity';

/** For whoever has checked access to the material. Only a PDF or a video, told by its content, opens in the page. */
export async function streamMaterialFile(
  files: Files,
  { kind, file_id }: Pick<Material, 'kind' | 'file_id'>,
): Promise<StreamedDownload> {
  const file = await files.stream(found(file_id, 'У этого материала нет файла.'));
  return { ...file, inline: kind !== 'file', impersonal: true };
}
