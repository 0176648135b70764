import {
  AcceptsLargeFile,
  CurrentActor,
  field,
  FileOnDisk,
  Operation,
  Throttle,
  ZIP,
  type Actor,
  type LocalFile,
} from '#platform';
import { MAX_HTML_ZIP_BYTES, STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { limitUploads } from '../images/upload-limits';
import { RichText } from './rich-text.service';
import { MAX_HTML_LENGTH } from './sanitize';

const ParsedPage = z.object({ title: z.string(), html: z.string(), warnings: z.array(z.string()) });

const Packing = z.object({
  filename: field.text('Имя файла', 300),
  html: field.paragraphs('Текст материала', MAX_HTML_LENGTH),
  include_files: field.flag('Вложить картинки').default(true),
});

@ApiTags('authoring')
@Controller()
export class RichTextController {
  constructor(
    private readonly richText: RichText,
    private readonly throttle: Throttle,
  ) {}

  @Post('zip/parse')
  @AcceptsLargeFile(MAX_HTML_ZIP_BYTES)
  @Operation({
    summary: 'Turn a zip of HTML and pictures into the text of a material',
    access: STAFF_AND_CLIENT,
    returns: ParsedPage,
  })
  async parseZip(@CurrentActor() actor: Actor, @FileOnDisk() file: LocalFile) {
    await limitUploads(this.throttle, actor, 'zip');
    return this.richText.fromZip(file.path);
  }

  @Post('pack-html-to-zip')
  @Operation({
    summary: 'Pack the text of a material, with its pictures, as a zip',
    access: STAFF_AND_CLIENT,
    returns: ZIP,
  })
  packHtmlToZip(@Body({ schema: Packing }) { filename, html, include_files }: z.output<typeof Packing>) {
    return this.richText.toZip(filename.replace(/\.zip$/i, ''), html, include_files);
  }
}
