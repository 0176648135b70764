import { Row } from '#platform';
import { Check, Column, Entity } from 'typeorm';
import type { SampleTemplate } from './sample-company.schemas';

export const TEMPLATE_ID = 1;

/** The sample company is this one document and no rows of `companies`, so no count, invoice or registry can meet it. */
@Entity('sample_template')
@Check(`id = ${TEMPLATE_ID}`)
export class StoredSampleTemplate extends Row {
  @Column('jsonb') content!: SampleTemplate;
}
